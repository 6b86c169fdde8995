import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { threadShares } from "./thread-shares.js";

/** Three threads, with a round of 1,500 ms. A job is named by its client and its lane, as in "a x". */
function sharing() {
  const shares = threadShares(3, 1500);
  const running = new Map();
  return {
    running: () => [...running.keys()],
    searchMs: (job) => running.get(job).searchMs[0],
    async ask(jobs, signal) {
      for (const job of jobs) {
        const [client, lane] = job.split(" ");
        shares.acquire({ client, lane }, signal ?? new AbortController().signal).then(
          (lease) => running.set(job, lease),
          () => {},
        );
      }
      await setImmediate();
    },
    async finish(job) {
      running.get(job).release();
      running.delete(job);
      await setImmediate();
    },
  };
}
const lanes = (client, length) => Array.from({ length }, (_, lane) => `${client} ${lane}`);

test("a lane holds one thread however much it asks, and hurries nobody", async () => {
  const pool = sharing();
  await pool.ask([...Array.from({ length: 60 }, (_, hint) => `a x ${hint}`), "b y"]);
  expect(pool.running()).toEqual(["a x 0", "b y"]);
  expect(pool.searchMs("b y")).toBe(1500);
});

test("a client leaves a thread for others, whose searches are not shortened by its crowd", async () => {
  const pool = sharing();
  await pool.ask([...lanes("a", 30), "b y"]);
  expect(pool.running()).toEqual(["a 0", "a 1", "b y"]);
  expect(["a 0", "b y"].map(pool.searchMs)).toEqual([100, 1500]);
});

test("a search that has begun is shortened when others arrive", async () => {
  const pool = sharing();
  await pool.ask(["a 0"]);
  expect(pool.searchMs("a 0")).toBe(1500);
  await pool.ask(lanes("a", 10).slice(1));
  expect(pool.searchMs("a 0")).toBe(300);
});

test.each([
  ["one client", lanes("a", 30), 2],
  ["thirty clients", Array.from({ length: 30 }, (_, client) => `${client} x`), 3],
])("thirty searches from %s all end within two rounds", async (_, jobs, threads) => {
  const pool = sharing();
  await pool.ask(jobs);
  const times = [];
  for (let job; (job = pool.running()[0]); await pool.finish(job)) times.push(pool.searchMs(job));
  expect(times).toHaveLength(30);
  expect(times.reduce((sum, each) => sum + each) / threads).toBeLessThan(3000);
});

test("a job that is given up while it waits never runs", async () => {
  const pool = sharing();
  const leaving = new AbortController();
  await pool.ask(["a x 0"]);
  await pool.ask(["a x 1", "a x 2"], leaving.signal);
  await pool.ask(["a x 3"]);
  leaving.abort();
  await pool.finish("a x 0");
  expect(pool.running()).toEqual(["a x 3"]);
});
