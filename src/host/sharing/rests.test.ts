import { expect, onTestFinished, test, vi } from "vitest";
import { rests } from "./rests.js";

/** Gives the rests that were ordered, on a clock that stands still. */
function restsAfter(met, tasks) {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const ordered = [];
  const clients = rests(
    { after: (milliseconds, end) => (ordered.push(milliseconds), end()) },
    () => {},
  );
  for (const client of met) clients.noteWork(client);
  for (const took of tasks) clients.charge("heavy", took);
  return ordered;
}

test("past its credit, a client rests five times as long as its tasks took, up to a second", () => {
  expect(restsAfter(["light", "heavy"], [60, 40, 20, 10, 3000])).toEqual([100, 150, 1000]);
});

test("a client that is alone never rests", () => {
  expect(restsAfter(["heavy", "heavy"], [3000, 3000])).toEqual([]);
});
