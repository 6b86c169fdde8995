// The advice for positions that are too large to solve, where each search takes all its budget.
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import crazyEights from "../../../examples/crazy-eights.js";
import rockPaperScissors from "../../../examples/rock-paper-scissors.js";
import { played } from "../../../test/support/matches.js";
import { listedGame, matrixGame, openGame, pigTo } from "../../../test/support/small-games.js";
import { range } from "../../base/sequences.js";
import { fourInARow } from "../../games/four-in-a-row/game.js";
import { jugs } from "../../games/jugs/game.js";
import { jugsOf } from "../../games/jugs/puzzle.js";
import { nim as builtInNim } from "../../games/nim/game.js";
import { seededRandom } from "../../index.js";
import { reviewMatch } from "../index.js";
import { generalAdvisor } from "./general.js";

// With the clock stopped, only their work ends the searches, so a busy machine gets the same answers.
beforeAll(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterAll(() => void vi.useRealTimers());

const hintFor = (game, view, seat = 0, seed = 0) =>
  generalAdvisor(game).hint(view, seat, undefined, seededRandom(seed)).value;

test.each(["34336443443766515", "4453366447335516"])(
  "a hint after %s leaves no win at once",
  (columns) => {
    const { view } = played(
      fourInARow,
      {},
      Array.from(columns, (column) => ({ column: Number(column) })),
    );
    const next = fourInARow.evolve(view, hintFor(fourInARow, view, view.turn).move);
    expect(
      fourInARow.moves(next).filter((move) => fourInARow.evolve(next, move).lines.length > 0),
    ).toEqual([]);
  },
);

describe("an estimate", () => {
  test("says that it is one, and is the same each time", () => {
    const { view } = played(fourInARow, {}, []);
    const hint = hintFor(fourInARow, view);
    expect(hint).toMatchObject({
      exact: false,
      reason: expect.stringMatching(/tree search, with about an? \d\d% chance/),
    });
    const { view: hand } = played(crazyEights, {}, []);
    expect(hintFor(crazyEights, hand, 0, 1)).toEqual(hintFor(crazyEights, hand, 0, 2));
  });

  test("marks a missed threat, and not a sound move that is not the hint", () => {
    const { appraise } = generalAdvisor(fourInARow);
    const after = (...columns) =>
      played(
        fourInARow,
        {},
        columns.map((column) => ({ column })),
      ).view;
    expect(appraise(after(4, 4, 5, 5, 6, 7), 0, { column: 1 })).toMatchObject({
      best: { column: 3 },
      isBest: false,
      payoff: { best: 1 },
    });
    expect(appraise(after(1, 4, 1, 4, 1), 1, { column: 4 })).toMatchObject({
      best: { column: 1 },
      isBest: false,
      comment: expect.stringMatching(/^takes the chance of winning from about \d\d% to 0%$/),
    });
    expect([3, 5].map((column) => appraise(after(4), 1, { column }).isBest)).toEqual([true, true]);
  });

  test("does not blame a move that the solver can show to win", () => {
    // Tree search thinks this one of the worse moves, and the whole position is out of the solver's reach.
    const moves = Array.from("445336644733551", (column) => ({ column: Number(column) }));
    const { view } = played(fourInARow, {}, moves);
    const { appraise } = generalAdvisor(fourInARow);
    // As in a review, the search for the move before has left its table.
    appraise(played(fourInARow, {}, moves.slice(0, -1)).view, 0, moves.at(-1));
    expect(appraise(view, 1, { column: 6 })).toMatchObject({
      isBest: true,
      comment: "keeps the win",
    });
  });

  test("holds in Pig to 100 with 40 in hand", () => {
    expect(hintFor(pigTo(100), { banked: [0, 0], inHand: 40, turn: 0 }).move).toBe("hold");
  });

  test.each([
    [0, [null, null]],
    [1, ["hidden", null]],
  ])("is not always the same hand for seat %i of rock, paper, scissors", (seat, hands) => {
    const advisor = generalAdvisor(rockPaperScissors);
    const hinted = range(14).map(
      (seed) => advisor.hint({ hands }, seat, undefined, seededRandom(seed)).value.move,
    );
    expect(new Set(hinted).size).toBe(3);
    for (const hand of new Set(hinted))
      expect(advisor.appraise({ hands }, seat, hand).isBest).toBe(true);
  });

  test("marks a move that is worse whatever the other chooses at the same time", () => {
    const { appraise } = generalAdvisor(
      matrixGame([
        [3, 0, 4],
        [0, 1, 2],
        [-1, -1, -1],
      ]),
    );
    expect(range(3).map((move) => appraise([null, null], 0, move).isBest)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("does not blame the second of two moves that are made at once", async () => {
    // Against a move drawn evenly, seat 1's first column is worse. At the equilibrium it has a quarter.
    const game = matrixGame([
      [3, 0],
      [0, 1],
    ]);
    const { moves } = (await reviewMatch(game, played(game, {}, [1, 0]))).value;
    expect(moves.map(({ isBest }) => isBest)).toEqual([true, true]);
  });

  test("promises no win that a third seat could give to another", () => {
    const winner = (seat) => ({ outcomes: ["lost", "lost", "lost"].with(seat, "won") });
    for (const ends of [
      [0, 2],
      [2, 0],
    ]) {
      const places = [
        { seat: 0, moves: [[1], [1]] },
        { seat: 1, moves: [[2], [3]] },
        ...ends.map(winner),
      ];
      expect(hintFor(listedGame(places, 3), 0).exact).toBe(false);
    }
  });

  test("leaves a move unjudged where no end is in sight", () => {
    const endless = openGame({
      start: () => [0, 0],
      step: ([made, path], move) => [made + 1, (3 * path + move) % 1e9],
      status: ([made]) => ({ toMove: [made % 2] }),
      moves: () => [0, 1, 2],
    });
    expect(generalAdvisor(endless).appraise([0, 0], 0, 1)).toMatchObject({
      isBest: false,
      unjudged: true,
    });
  });
});

describe("a large puzzle", () => {
  test("costs a bounded number of moves, however many positions are out of sight", () => {
    let tried = 0;
    const decide = (...move) => (tried++, jugs.decide(...move));
    const vast = {
      jugs: jugsOf([251, 127, 101, 83, 61], [251, 0, 0, 0, 0]),
      goal: { jug: 0, amount: 252 },
    };
    expect(hintFor({ ...jugs, decide }, vast).exact).toBe(false);
    expect(tried).toBeLessThan(600_000);
  });

  test("is reviewed exactly at the end of a match whose start is out of sight", async () => {
    // Only counting down wins, and the way there branches so that no search sees far.
    const maze = openGame({
      seats: () => 1,
      start: () => ({ left: 14, path: 0 }),
      step: ({ left, path }, move) => ({ left: left - move, path: (3 * path + move) % 1e9 }),
      status: ({ left }) => (left === 0 ? { outcomes: ["won"] } : { toMove: [0] }),
      moves: () => [0, -1, 1],
    });
    const { moves } = (await reviewMatch(maze, played(maze, {}, Array(14).fill(1)))).value;
    expect(moves[0].exact).toBe(false);
    expect(moves.slice(-7).map(({ isBest, exact }) => isBest && exact)).toEqual(
      Array(7).fill(true),
    );
  });
});

test("a hint among hundreds of moves promises nothing on a few lucky games", () => {
  const { view } = played(builtInNim, { piles: [100, 200, 300], last: "wins" }, []);
  expect(hintFor(builtInNim, view).reason).toBe("did best in a tree search");
});
