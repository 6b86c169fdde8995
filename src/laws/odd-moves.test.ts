import { expect, test } from "vitest";
import * as z from "zod";
import { seededRandom } from "../base/random.js";
import { range } from "../base/sequences.js";
import { oddMoves } from "./odd-moves.js";

function allFrom(known, move = z.unknown()) {
  const random = seededRandom(0);
  return new Set(
    range(40)
      .flatMap(() => oddMoves({ move }, known, random))
      .map((odd) => JSON.stringify(odd)),
  );
}
const setOf = (values) => new Set(values.map((value) => JSON.stringify(value)));

test.each([
  [5, [6, 4, -1, 0, 1000]],
  ["ab", ["", "abx", "AB", "constructor", "ba"]],
  [true, [false]],
  [
    [true, null],
    [[null], [true, null, true], [true, null, null], [false, null]],
  ],
  [
    { a: true, b: true },
    [
      { a: false, b: true },
      { a: true, b: false },
    ],
  ],
  [[], []],
  [{}, []],
  [null, []],
])("the odd moves near %j are itself and %j", (move, others) => {
  expect(allFrom([move])).toEqual(setOf([move, ...others]));
});

test("an odd move always fits the schema", () => {
  expect(allFrom([5], z.int().min(1).max(5))).toEqual(setOf([4, 5]));
});

test("there are none where no move is known", () => {
  expect(allFrom([]).size).toBe(0);
});
