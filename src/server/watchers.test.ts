import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { watchers } from "./watchers.js";

const at = (version) => ({ match: { header: { id: "m" }, version }, seats: [] });

test("a notice that comes during a load is not left for the next poll", async () => {
  let [version, notify] = [0];
  const watching = watchers({
    journal: { watch: (listener) => (notify = listener) },
    load: async () => at(version),
  });
  const told = [];
  watching.watch(at(0), ({ match }) => told.push(match.version));
  for (version of [1, 2]) notify("m");
  await setImmediate();
  watching.close();
  expect(told).toEqual([1, 2]);
});
