import { expect, test } from "vitest";
import { startMatch } from "../core/match.js";
import { jugs } from "../games/jugs/game.js";
import { solvePuzzle } from "./solve-puzzle.js";

const IDLE = Array.from({ length: 10_000 }, () => ({ from: 0, to: 1 }));

/** Capacities 2, 3 and 4, with the last full. At the start, all but `early` come after `IDLE`. */
function solveWithLongList(early, goal, maxStates) {
  const game = {
    ...jugs,
    moves: (view, seat) => [
      ...(view.jugs[2].amount === 4 ? [...early, ...IDLE] : []),
      ...jugs.moves(view, seat),
    ],
  };
  return solvePuzzle(game, startMatch(game, { goal }).value, maxStates);
}

test("a win far down a long list of moves is found, or left open, but never denied", () => {
  const goal = { jug: 0, amount: 1 };
  expect(solveWithLongList([], goal).json).toMatchObject({ solvable: true, moves: { length: 2 } });
  expect(solveWithLongList([], goal, 100).json).toMatchObject({ solvable: null });
});

test("a solution is not called the shortest where moves were left untried", () => {
  const solveWithin = (maxStates) =>
    solveWithLongList([{ from: 2, to: 1 }], { jug: 0, amount: 2 }, maxStates);
  expect(solveWithin(100)).toMatchObject({
    status: "inconclusive",
    json: { moves: { length: 2 } },
  });
  expect(solveWithin(20_000)).toMatchObject({ status: "solved", json: { moves: { length: 1 } } });
});
