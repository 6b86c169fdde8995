import { expect, test } from "vitest";
import { portableScheduler } from "./scheduler.js";
import { timeSlices } from "./time-slices.js";

const GAME = { name: "any" };

test("a flood of tasks lets the event loop turn, and a latecomer goes near the front", async () => {
  const run = timeSlices(portableScheduler, 3);
  const done = [];
  const add = (client) => run({ client, lane: "" }, GAME, () => done.push(client));
  const flood = Array.from({ length: 1000 }, () => add("flood"));
  await flood[0];
  const before = done.length;
  expect(before).toBeLessThanOrEqual(64);
  await Promise.all([add("late"), ...flood]);
  expect(done.indexOf("late") - before).toBeLessThanOrEqual(1);
});

test("a task that throws fails alone", async () => {
  const run = timeSlices(portableScheduler, 3);
  const tasks = [() => 1, () => Array(-1), () => 3];
  const flow = { client: "", lane: "" };
  expect(await Promise.allSettled(tasks.map((task) => run(flow, GAME, task)))).toMatchObject([
    { value: 1 },
    { reason: expect.any(RangeError) },
    { value: 3 },
  ]);
});

test("a client rests after a very long slice, its callers' work included, while others go on", async () => {
  const rests = [];
  const run = timeSlices({ ...portableScheduler, after: (_, end) => rests.push(end) }, 3);
  const done = [];
  const add = (client) => run({ client, lane: "" }, GAME, () => done.push(client));
  await add("light");
  await portableScheduler.pause();
  await add("heavy");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
  const again = add("heavy");
  await add("light");
  await portableScheduler.pause();
  expect(done).toEqual(["light", "heavy", "light"]);
  rests[0]();
  await again;
  expect(done).toEqual(["light", "heavy", "light", "heavy"]);
});
