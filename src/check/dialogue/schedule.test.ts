import { expect, test } from "vitest";
import { secondsFor } from "./schedule.js";

test("the limit that is advised allows for the games that are played alone", () => {
  // Each game takes 15 s, so three at a time make 24 in 120 s.
  const needed = (games) => 15 * (games / 3 + 9);
  expect(secondsFor(40, 24, 120)).toBeCloseTo(2 * needed(40));
  expect(secondsFor(9, 24, 120)).toBe(2 * needed(9));
});
