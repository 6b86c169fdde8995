import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { flatten } from "../../base/styled.js";
import { applyMove } from "../../core/match/apply.js";
import { testGame } from "../../laws/test-game.js";
import { ticTacToe as game } from "./game.js";
import { faultIn, LINES } from "./rules.js";

const after = (squares, options = {}, seed) =>
  played(game, options, Array.from(squares, Number), seed);

test("under the usual rules, nothing of the house rules is stored or shown", () => {
  expect(after("5").header.setup).toStrictEqual({});
  expect(after("5").view).toStrictEqual({ board: "1234X6789", turn: 1 });
});

test.each(LINES)("squares %i, %i and %i win", (a, b, c) => {
  const [one, other] = game.moves(after("").view).filter((square) => ![a, b, c].includes(square));
  expect(after([a, one, b, other]).outcome).toBeUndefined();
  expect(after([a, one, b, other, c]).outcome).toBe("won");
  expect(after([a, one, b, other, c], { first: "O" }).outcome).toBe("lost");
});

test("a full grid is a draw, unless its last mark makes a line", () => {
  expect(after("519328467").outcome).toBe("draw");
  expect(after("123457869").outcome).toBe("won");
});

test("a drawn starter is stored in the setup", () => {
  const setups = [1, 2, 3, 4, 5, 6].map(
    (seed) => after("", { first: "random" }, seed).header.setup,
  );
  expect(new Set(setups.map(({ first }) => first))).toEqual(new Set([undefined, "O"]));
});

test.each([5, 0, 10, -1])("square %i is refused, or else loses the turn", (square) => {
  expect(applyMove(game, after("5").match, 1, square).error.code).toBe("NotFree");
  expect(faultIn(after("5").view, square).code).toBe("NotFree");
  const { view } = after([5, square], { malformed: "costs" });
  expect(view).toEqual({ board: "1234X6789", turn: 0, malformed: "costs" });
});

test("the grid and its winning line read without colour", () => {
  expect(flatten(game.text.render(after("12539").view, 0)).split("\n")).toEqual([
    "[X]| O | O ",
    "---+---+---",
    " 4 |[X]| 6 ",
    "---+---+---",
    " 7 | 8 |[X]",
  ]);
});

test("a lost turn is told", () => {
  const [before, lost] = ["5", "55"].map((squares) => after(squares, { malformed: "costs" }).view);
  expect(flatten(game.text.describe({ seat: 1, before, after: lost }))).toBe(
    "Seat 1 made an illegal move, and lost the turn.",
  );
});

test("it obeys the laws of a game", async () => {
  expect((await testGame(game, { matches: 20 })).verdict).toBe("pass");
});
