import { expect, test } from "vitest";
import { changesBetween } from "./changes.js";

test.each([
  [{ a: 1, b: { c: [1, 2] } }, { a: 1, b: { c: [3, 2] } }, ["state.b.c[0]: 1 → 3"]],
  [{ a: 1 }, { b: null }, ["state.a: 1 → nothing", "state.b: nothing → null"]],
  [[4, 10, 14, 3], [4, 14, 3], ["state[1]: 10 → nothing"]],
  [["b"], ["a", "b"], ['state[0]: nothing → "a"']],
  [[1], [1, [2]], ["state[1]: nothing → [2]"]],
  [{ same: [{}] }, { same: [{}] }, []],
])("only the parts that differ are told: %j and %j", (before, after, lines) => {
  expect(changesBetween(before, after, "state")).toEqual(lines);
});
