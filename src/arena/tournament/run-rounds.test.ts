import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { runRounds } from "./run-rounds.js";

const schedule = { rounds: 4, at: (index) => ({ index, lineup: [] }) };

/** Two runners, whose rounds end when the test says so. */
function start(isLast = () => false, signal) {
  const [ends, handed] = [[], []];
  const runner = { play: ({ index }) => new Promise((resolve) => (ends[index] = resolve)) };
  const onRound = (_, index) => (handed.push(index), isLast(index));
  const done = runRounds(schedule, [runner, runner], onRound, signal).then(() => handed);
  async function finish(...indexes) {
    for (const index of indexes) await setImmediate(ends[index]([]));
  }
  return { finish, done };
}

test("rounds are handed over in their order, whichever ends first", async () => {
  const { finish, done } = start();
  await finish(1, 2, 0, 3);
  expect(await done).toEqual([0, 1, 2, 3]);
});

test("a stop leaves out the later rounds that ended early, and waits for none", async () => {
  const { finish, done } = start((index) => index === 0);
  await finish(1, 2, 0);
  expect(await done).toEqual([0]);
});

test("an interruption keeps every round that is complete", async () => {
  const stop = new AbortController();
  const { finish, done } = start(undefined, stop.signal);
  await finish(1, 2);
  stop.abort();
  expect(await done).toEqual([1, 2]);
});
