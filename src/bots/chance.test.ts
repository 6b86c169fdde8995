import { expect, test } from "vitest";
import { possibilities, TooManyOutcomes } from "./chance.js";

const listed = (draw, most = 100) =>
  Array.from(possibilities(draw, most), ({ value, probability }) => [value, probability]);

test("a later draw may depend on an earlier one", () => {
  expect(
    listed((random) => (random.int(2) === 0 ? "heads" : random.pick(["a", "b", "c"]))),
  ).toEqual([
    ["heads", 1 / 2],
    ["a", 1 / 6],
    ["b", 1 / 6],
    ["c", 1 / 6],
  ]);
});

test("a shuffle gives each order once, and no draw gives one outcome", () => {
  const orders = listed((random) => random.shuffle([1, 2, 3, 4]).join(""));
  expect([orders.length, new Set(orders.map(([order]) => order)).size]).toEqual([24, 24]);
  expect(listed(() => "sure")).toEqual([["sure", 1]]);
});

test("drawing without end is stopped", () => {
  function untilSix(random) {
    while (random.int(6) !== 5);
  }
  expect(() => listed(untilSix)).toThrow(TooManyOutcomes);
});
