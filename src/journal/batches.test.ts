import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { batches } from "./batches.js";

test("each write gets its own answer, and a stuck commit does not hold up the next", async () => {
  const committed = [];
  const writes = batches((batch) => {
    committed.push(batch);
    return batch.includes("stuck") ? new Promise(() => {}) : batch.map((write) => write === "new");
  });
  void writes.add("stuck");
  await setImmediate();
  expect(await Promise.all([writes.add("old"), writes.add("new")])).toEqual([false, true]);
  expect(committed).toEqual([["stuck"], ["old", "new"]]);
});
