import { expect, test } from "vitest";
import {
  coinsInARow,
  kingsAt,
  listedGame,
  nim,
  openGame,
  pigTo,
  threeThrows,
} from "../../../test/support/small-games.js";
import { startMatch } from "../../core/match/match.js";
import { ranked } from "../../core/match/scores.js";
import { jugs } from "../../games/jugs/game.js";
import { generalSolver } from "./report.js";

function solve(game, flags = {}, options = {}, heapMegabytes = 4096) {
  const solver = generalSolver(game);
  const match = startMatch(game, options).value;
  return solver.solve({ match, options, flags: solver.flags.parse(flags), heapMegabytes });
}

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
  return solve(game, { maxStates }, { goal });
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

test.each([
  [nim, "seat 0 wins in 11 moves"],
  [kingsAt([0, 4]), "the game need never end, which counts as a draw"],
  [coinsInARow([8, 15, 3, 7]), "seat 0 scores 22 and seat 1 scores 11 in 4 moves"],
  [threeThrows, "the player scores 4.6667 on average"],
  [
    pigTo(20),
    "seat 0 can expect 0.6155585 and seat 1 can expect 0.3844415, where a win is 1, a draw 0.5 and a loss 0",
  ],
  [
    listedGame([{ seat: 0, moves: [[1]] }, { outcomes: ["won", "won"] }]),
    "both seats win in 1 move",
  ],
])("the result is put into words, with what it rests on: %#", (game, words) => {
  const { status, lines } = solve(game);
  expect([status, lines[0], lines.at(-1)]).toEqual([
    "solved",
    `With best play, ${words}.`,
    "Only the moves that the game lists were considered.",
  ]);
});

test("between two seats with scores, it says that it does not play for the win", () => {
  const saysSo = (game) => solve(game).lines.some((line) => line.includes("its own score"));
  expect([coinsInARow([8, 15]), threeThrows, nim].map(saysSo)).toEqual([true, false, false]);
});

test("a move that is written as JSON gets no further quotation marks", () => {
  const race = openGame({
    start: () => 0,
    step: (at, { by }) => at + by,
    status: (at) =>
      at < 2 ? { toMove: [at] } : { outcomes: at === 2 ? ["won", "lost"] : ["lost", "won"] },
    moves: (at) => (at === 0 ? [{ by: 1 }, { by: 2 }] : [{ by: 2 }]),
  });
  expect(solve(race).lines[1]).toBe('The best first move is {"by":2}.');
});

test("a game for a score is not taken for a puzzle, however far off its end is", () => {
  const ladder = openGame({
    seats: () => 1,
    start: () => [0, 0, 0],
    step: (counts, move) => counts.with(move, counts[move] + 1),
    status: ([a, b, c]) => (a + b + c < 90 ? { toMove: [0] } : ranked([Math.min(a, b, c)])),
    moves: () => [0, 1, 2],
  });
  expect(solve(ladder).json).toMatchObject({ value: [30], distance: 90, states: 129_766 });
});

test("a puzzle's states can be counted", () => {
  const jugsOf = [8, 5, 3].map((capacity, jug) => ({ capacity, amount: jug === 0 ? 8 : 0 }));
  const { json } = solve(jugs, { explore: true }, { jugs: jugsOf, goal: { jug: 0, amount: 4 } });
  expect(json).toMatchObject({ solvable: true, moves: { length: 7 }, states: 16 });
});

test.each([
  [{ maxStates: 100 }, 4096, /--max-states\.$/],
  [{ maxMegabytes: 1 }, 4096, /--max-megabytes\.$/],
  [{}, 2, /--max-megabytes, and Node's own with --max-old-space-size\.$/],
])("a limit gives no value, and names its flag: %j", (flags, heap, reason) => {
  expect(solve(pigTo(100), flags, {}, heap)).toMatchObject({
    status: "inconclusive",
    json: { value: null, best: null, inconclusive: true, reason: expect.stringMatching(reason) },
  });
});

test("the JSON says what a search that skipped ends has assumed", () => {
  const { json } = solve(nim, { maxStates: 200 });
  expect(json).toMatchObject({ value: [1, 0], assumed: expect.stringContaining("--explore") });
  expect(solve(nim).json).not.toHaveProperty("assumed");
});
