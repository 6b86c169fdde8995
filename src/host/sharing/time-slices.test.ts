import { expect, onTestFinished, test, vi } from "vitest";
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

test.each([
  [0.1, 4],
  [2, 2],
])("after turns of %d ms that bring three more tasks, a slice has %i", async (turn, size) => {
  let [now, arrivals, done] = [0, 3, 0];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const add = () => run({ client: "", lane: "" }, GAME, () => done++);
  async function pause() {
    await portableScheduler.pause();
    now += turn;
    if (arrivals-- > 0) void add();
  }
  const run = timeSlices({ ...portableScheduler, pause }, 3);
  await add();
  expect(done).toBe(size);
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

const hold = (milliseconds) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

test("a client rests after long work, its caller's included, while others go on", async () => {
  const rests = [];
  const run = timeSlices({ ...portableScheduler, after: (_, end) => rests.push(end) }, 3);
  const done = [];
  const add = (client) => run({ client, lane: "" }, GAME, () => done.push(client));
  await add("light");
  await run({ client: "heavy", lane: "" }, GAME, () => hold(2));
  hold(120);
  const again = add("heavy");
  await add("light");
  await portableScheduler.pause();
  expect(done).toEqual(["light", "light"]);
  rests[0]();
  await again;
  expect(done).toEqual(["light", "light", "heavy"]);
});

test("clients with short tasks never rest, however many they have", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const rests = [];
  const after = (milliseconds, end) => (rests.push(milliseconds), end());
  const run = timeSlices({ ...portableScheduler, after }, 3);
  const add = (_, index) => run({ client: `${index % 2}`, lane: "" }, GAME, () => (now += 0.2));
  await Promise.all(Array.from({ length: 3000 }, add));
  expect(rests).toEqual([]);
});

test("tasks that are waiting when the host closes are refused, and not run", async () => {
  const closing = new AbortController();
  let runs = 0;
  const task = () => runs++;
  const waiting = timeSlices(portableScheduler, 3, closing.signal)(
    { client: "", lane: "" },
    GAME,
    task,
  );
  closing.abort(new Error("closed"));
  await expect(waiting).rejects.toThrow("closed");
  expect(runs).toBe(0);
});
