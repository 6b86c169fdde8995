import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { played } from "../../../test/support/matches.js";
import {
  coinsInARow,
  listedGame,
  nim,
  nimAt,
  threeThrows,
} from "../../../test/support/small-games.js";
import { payoffsOf } from "../../core/match/scores.js";
import { guessTheNumber } from "../../games/guess-the-number/game.js";
import { jugs } from "../../games/jugs/game.js";
import { jugsOf } from "../../games/jugs/puzzle.js";
import { ticTacToe } from "../../games/tic-tac-toe/game.js";
import { ranked, seededRandom } from "../../index.js";
import { reviewMatch } from "../index.js";
import { stateAfter } from "../moves.js";
import { generalAdvisor } from "./general.js";

// With the clock stopped, only their work ends the searches, so a busy machine gets the same answers.
beforeAll(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterAll(() => void vi.useRealTimers());

const hintFor = (game, view, seat = 0, seed = 0) =>
  generalAdvisor(game).hint(view, seat, undefined, seededRandom(seed)).value;

/** Every open position, with the payoff of each of its moves by plain recursion. */
function openPositions(game) {
  const found = new Map();
  function payoffsAt(state) {
    const status = game.status(state);
    if (status.outcomes) return payoffsOf(status);
    const [key, seat] = [JSON.stringify(state), status.toMove[0]];
    if (!found.has(key)) {
      const after = game
        .moves(state, seat)
        .map((move) => payoffsAt(stateAfter(game, state, seat, move)));
      found.set(key, { state, seat, value: after.reduce((a, b) => (b[seat] > a[seat] ? b : a)) });
    }
    return found.get(key).value;
  }
  payoffsAt(played(game, {}, []).view);
  return { positions: [...found.values()], payoffsAt };
}

describe("a game that the solver can finish", () => {
  test.each([
    ["tic-tac-toe", 4520, ticTacToe],
    ["Nim", 230, nim],
  ])("no hint loses value in %s, in any of %i positions", (_, total, game) => {
    const { positions, payoffsAt } = openPositions(game);
    const wrong = positions.filter(({ state, seat, value }) => {
      const { move, exact } = hintFor(game, state, seat);
      return !exact || payoffsAt(stateAfter(game, state, seat, move))[seat] !== value[seat];
    });
    expect([positions.length, wrong]).toEqual([total, []]);
  });

  test("a review marks the move that loses, and no other", async () => {
    const { moves } = (await reviewMatch(ticTacToe, played(ticTacToe, {}, [4, 9, 7, 1, 5, 3, 6])))
      .value;
    expect(moves.map(({ isBest }) => isBest)).toEqual([true, false, true, true, true, true, true]);
    expect(moves[1]).toMatchObject({
      comment: "was a draw, now a loss",
      payoff: { best: 0.5, played: 0 },
      exact: true,
      best: hintFor(ticTacToe, played(ticTacToe, {}, [4]).view, 1).move,
    });
    expect(moves.slice(-2).map(({ comment }) => comment)).toEqual([
      "loses to best play, as any move would",
      "wins at once",
    ]);
  });

  test("a hint wins soon, and does not go round in circles", () => {
    const places = [
      { seat: 0, moves: [[0], [1], [2]] },
      { seat: 1, moves: [[2]] },
      { seat: 1, moves: [[3]] },
      { outcomes: ["won", "lost"] },
    ];
    expect(hintFor(listedGame(places), 0)).toEqual({
      move: 2,
      reason: "leads to a win in 2 moves",
      exact: true,
    });
  });

  test("the cost is in chances where there are dice, and in points where there are scores", () => {
    const gamble = listedGame([
      {
        seat: 0,
        moves: [
          [1, 2, 2, 2],
          [1, 1, 2],
          [...Array(133).fill(1), ...Array(67).fill(2)],
        ],
      },
      { outcomes: ["won", "lost"] },
      { outcomes: ["lost", "won"] },
    ]);
    const said = (game, view, move) => {
      const { isBest, comment } = generalAdvisor(game).appraise(view, 0, move);
      return [isBest, comment];
    };
    expect([
      said(gamble, 0, 0),
      said(gamble, 0, 1),
      said(gamble, 0, 2),
      said(threeThrows, { pips: 4, left: 2 }, "keep"),
      said(coinsInARow([]), { row: [8, 15, 3, 7], scores: [0, 0], turn: 0 }, "left"),
    ]).toEqual([
      [false, "takes the chance of winning from 66.7% to 25.0%"],
      [true, "gives the best chance of winning, 66.7%"],
      [true, "takes the chance of winning from 66.7% to 66.5%, which hardly matters"],
      [false, "takes the average score from 4.25 to 4"],
      [false, "takes the score from 22 to 15"],
    ]);
  });

  test("a win comes before a higher score that loses", () => {
    const ends = [
      [4, 9],
      [3, 2],
      [2, 1],
    ].map(ranked);
    const game = listedGame([{ seat: 0, moves: [[1], [2], [3]] }, ...ends]);
    expect(hintFor(game, 0)).toMatchObject({ move: 1, reason: "wins at once" });
    expect(generalAdvisor(game).appraise(0, 0, 0)).toMatchObject({
      best: 1,
      isBest: false,
      comment: "was a win, now a loss",
    });
  });

  test("a move that is not listed is judged too", () => {
    const fewer = { ...nim, moves: (view) => nim.moves(view).filter(({ take }) => take === 1) };
    const view = nimAt([0, 0, 4]);
    expect(generalAdvisor(fewer).appraise(view, 0, { pile: 3, take: 4 })).toMatchObject({
      isBest: true,
      comment: "was a loss, now a win",
    });
  });
});

describe("a guessing game", () => {
  const game = guessTheNumber;
  const { view } = played(game, { least: 0, most: 100, attempts: 7 }, []);

  test("is hinted by the candidates that a guess leaves", () => {
    expect(hintFor(game, view)).toEqual({
      move: { guess: 50 },
      reason: "leaves 49.5 of 101 candidates on average",
      exact: false,
    });
    expect(hintFor(game, { ...view, least: 7, most: 7 })).toEqual({
      move: { guess: 7 },
      reason: "is the only candidate",
      exact: true,
    });
  });

  test("is reviewed by them", () => {
    const { appraise, remaining } = generalAdvisor(game);
    expect([45, 0].map((guess) => appraise(view, 0, { guess }).isBest)).toEqual([true, false]);
    expect(remaining(view, 0)).toEqual({ amount: 101, unit: "candidates", exact: true });
  });
});

describe("a puzzle", () => {
  const puzzle = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };

  test("gets the advice of the shortest win", () => {
    const { appraise, remaining } = generalAdvisor(jugs);
    const best = { from: 0, to: 1 };
    expect(hintFor(jugs, puzzle)).toEqual({
      move: best,
      reason: "leads to a win in 7 moves",
      exact: true,
    });
    expect(remaining(puzzle, 0)).toEqual({ amount: 7, unit: "moves", exact: true });
    expect(appraise(puzzle, 0, best)).toMatchObject({ isBest: true, exact: true });
    expect(appraise(puzzle, 0, { from: 1, to: 2 })).toEqual({
      best,
      isBest: false,
      comment: "leads to a win in 8 moves, where the best takes 7 moves",
      exact: true,
    });
  });

  test("takes either of two equally short ways for the best", () => {
    const { appraise } = generalAdvisor(jugs);
    const twins = { jugs: jugsOf([3, 1, 1], [3, 0, 0]), goal: { jug: 0, amount: 1 } };
    expect([1, 2].map((to) => appraise(twins, 0, { from: 0, to }).isBest)).toEqual([true, true]);
  });

  test("gives credit for a win by a move that is not listed", () => {
    const { appraise } = generalAdvisor({ ...jugs, moves: () => [{ from: 1, to: 2 }] });
    const move = { from: 0, to: 1 };
    expect(appraise({ ...puzzle, goal: { jug: 0, amount: 3 } }, 0, move)).toEqual({
      best: move,
      isBest: true,
      comment: "wins at once",
      exact: true,
    });
  });

  test("is not judged in a dead end", () => {
    const deadEnd = { ...puzzle, goal: { jug: 0, amount: 9 } };
    expect(generalAdvisor(jugs).appraise(deadEnd, 0, { from: 0, to: 1 })).toMatchObject({
      isBest: false,
      unjudged: true,
    });
    expect(hintFor(jugs, deadEnd)).toMatchObject({
      reason: expect.stringContaining("no listed moves lead to a win"),
    });
  });
});

test("a review knows the best move whatever the order of its fields", () => {
  const { appraise } = generalAdvisor(nim);
  expect(appraise(nimAt([0, 0, 2]), 0, { take: 2, pile: 3 }).comment).toBe("wins at once");
});
