import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { portableScheduler } from "../sharing/scheduler.js";
import { matchWatchers } from "./watchers.js";

const at = (version) => ({ match: { header: { id: "m" }, version }, seats: [], notes: [] });

test("a notice that comes during a load is not left for the next poll", async () => {
  let [version, notify] = [0];
  const watching = matchWatchers(
    {
      journal: { watch: (listener) => (notify = listener) },
      load: async () => at(version),
    },
    portableScheduler,
  );
  const told = [];
  watching.watch(at(0), { onChange: ({ match }) => told.push(match.version), onLost() {} });
  for (version of [1, 2]) notify("m");
  await setImmediate();
  watching.close();
  expect(told).toEqual([1, 2]);
});

test("a move made during a poll is not taken for one that the database lost", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let losses = 0;
  const sizes = async () => (watching.notify(at(1)), new Map([["m", 1]]));
  const watching = matchWatchers({ journal: { sizes } }, portableScheduler);
  watching.watch(at(0), { onChange() {}, onLost: () => losses++ });
  await vi.advanceTimersByTimeAsync(1000);
  expect(losses).toBe(0);
  await vi.advanceTimersByTimeAsync(1000);
  expect(losses).toBe(1);
  watching.close();
});
