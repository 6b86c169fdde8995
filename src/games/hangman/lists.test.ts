import { expect, test } from "vitest";
import { split, subSet, trim } from "./lists.js";

test("split cuts at each separator, and keeps empty pieces", () => {
  expect(split(0, [12, 42, 0, 8, 34, 2, -1, 0, 15, 0, 21, 34])).toEqual([
    [12, 42],
    [8, 34, 2, -1],
    [15],
    [21, 34],
  ]);
  expect(split(",", "and,to,here,there")).toEqual(["and", "to", "here", "there"]);
  expect(split(0, [0, 1, 0, 0])).toEqual([[], [1], [], []]);
  expect(split(",", ",a,,")).toEqual(["", "a", "", ""]);
});

test("trim takes white space off both ends", () => {
  expect(trim(" Hello ")).toBe("Hello");
});

test("subSet asks whether every item of the first is in the second", () => {
  expect([subSet([1, 1, 2], [2, 1]), subSet([], []), subSet([1, 3], [1, 2])]).toEqual([
    true,
    true,
    false,
  ]);
});
