import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { flatten } from "../../base/styled.js";
import { fourInARow } from "./game.js";
import { text } from "./text.js";

const viewAfter = (...columns) =>
  played(
    fourInARow,
    { width: 5, height: 4 },
    columns.map((column) => ({ column })),
  ).view;

test("the grid and its winning line read without colour", () => {
  expect(flatten(text.render(viewAfter(1, 1, 2, 2, 3, 3, 4), 0)).split("\n")).toEqual([
    "| .  .  .  .  . |",
    "| .  .  .  .  . |",
    "| O  O  O  .  . |",
    "|[X][X][X][X] . |",
    "+---------------+",
    "  1  2  3  4  5",
  ]);
});

test("any number is read, and left to the rules", () => {
  expect(text.parse("12", viewAfter(), 0).value).toEqual({ column: 12 });
  expect(text.parse("left", viewAfter(), 0).error).toBe(
    '"left" is not a column. Type a number from 1 to 5.',
  );
});

test("a move is told by its column", () => {
  const turn = { seat: 1, before: viewAfter(1), after: viewAfter(1, 3) };
  expect(flatten(text.describe(turn))).toBe("Seat 1 dropped a disc into column 3.");
});

test("a lost turn is told", () => {
  const turn = { seat: 1, before: viewAfter(1), after: { ...viewAfter(1), turn: 0 } };
  expect(flatten(text.describe(turn))).toBe("Seat 1 made an illegal move, and lost the turn.");
});
