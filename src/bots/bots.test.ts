import { describe, expect, test } from "vitest";
import crazyEights from "../../examples/crazy-eights.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import ticTacToe from "../../examples/tic-tac-toe.js";
import { dice } from "../../test/support/dice.js";
import { effort } from "../../test/support/effort.js";
import { played } from "../../test/support/matches.js";
import { range } from "../base/sequences.js";
import { openMatch } from "../core/match.js";
import { hangmanWith } from "../games/hangman/game.js";
import { jugs } from "../games/jugs/game.js";
import { jugsOf } from "../games/jugs/puzzle.js";
import { mastermind } from "../games/mastermind/game.js";
import { accept, applyMove, seededRandom, startMatch } from "../index.js";
import { advisorFor } from "./advisor.js";
import { breadthFirstBot, mctsBot, randomBot } from "./index.js";
import { botNamed } from "./named.js";
import { puzzleAdvisor } from "./puzzle-advisor.js";
import { reviewBy } from "./review.js";

function play(game, options, players, seed) {
  const random = seededRandom(seed, "players");
  let match = startMatch(game, options, { seed }).value;
  const moves = [];
  for (
    let seat;
    (seat = game.status(match.state).toMove?.[0]) !== undefined && moves.length < 200;
  ) {
    moves.push(players[seat].choose(game.view(match.state, seat), seat, random));
    match = applyMove(game, match, seat, moves.at(-1)).value;
  }
  return { moves, outcomes: game.status(match.state).outcomes };
}

/** Minimax, picking at random among the best moves. */
function perfectPlayer() {
  const known = new Map();
  const after = (state, move) => ticTacToe.decide(state, move, {}).value[0];
  const worthOf = (state, move) => -worth(after(state, move));
  function worth(state) {
    const { outcomes } = ticTacToe.status(state);
    if (outcomes) return { won: 1, draw: 0, lost: -1 }[outcomes[state.turn]];
    if (!known.has(state.board))
      known.set(
        state.board,
        Math.max(...ticTacToe.moves(state).map((move) => worthOf(state, move))),
      );
    return known.get(state.board);
  }
  return {
    choose: (view, _, random) =>
      random.pick(ticTacToe.moves(view).filter((move) => worthOf(view, move) === worth(view))),
  };
}

describe("tree search", () => {
  const games = effort(20, 200);
  test(`loses none of ${games} games of tic-tac-toe to a perfect player, which a random bot does`, () => {
    const perfect = perfectPlayer();
    const losses = (bot) =>
      range(games).filter(
        (seed) =>
          play(ticTacToe, {}, [perfect, perfect].with(seed % 2, bot), seed).outcomes[seed % 2] ===
          "lost",
      ).length;
    expect(losses(mctsBot(ticTacToe))).toBe(0);
    expect(losses(randomBot(ticTacToe))).toBeGreaterThan(games / 2);
  });

  test("takes a win at once", () => {
    const { view } = played(ticTacToe, {}, [1, 4, 5, 2]);
    expect(mctsBot(ticTacToe).choose(view, 0, seededRandom(1))).toBe(9);
  });

  test("finds a secret by sampling what fits its view", () => {
    const game = hangmanWith(["cat", "dog", "hen", "pig"]);
    const outcomes = range(8).map(
      (seed) => play(game, { lives: 4 }, [mctsBot(game, { iterations: 300 })], seed).outcomes[0],
    );
    expect(new Set(outcomes)).toEqual(new Set(["won"]));
    const small = { length: 2, availablePegs: ["A", "B", "C"], totalAttempts: 4 };
    expect(play(mastermind, small, [mctsBot(mastermind, { iterations: 300 })], 1).outcomes).toEqual(
      ["won"],
    );
  });

  test("cannot see a move that is made at the same time", () => {
    const answers = (shown) =>
      range(12).map((seed) =>
        mctsBot(rockPaperScissors, { iterations: 50 }).choose(
          rockPaperScissors.view([shown, null], 1),
          1,
          seededRandom(seed),
        ),
      );
    expect(answers("rock")).toEqual(answers("paper"));
    expect(new Set(answers("rock")).size).toBe(3);
  });

  test("plays the same match for the same seed, with hidden hands and chance", () => {
    const bots = range(3).map(() => mctsBot(crazyEights, { iterations: 20 }));
    const match = play(crazyEights, { players: 3 }, bots, 5);
    expect(match.outcomes).toContain("won");
    expect(play(crazyEights, { players: 3 }, bots, 5)).toEqual(match);
  });

  test("solves a puzzle that has cycles", () => {
    const options = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };
    expect(play(jugs, options, [mctsBot(jugs, { iterations: 500 })], 1).outcomes).toEqual(["won"]);
  });

  test("keeps to its budget", () => {
    let samples = 0;
    const counted = { ...ticTacToe, sample: (view) => (samples++, view) };
    mctsBot(counted, { iterations: 37 }).choose(played(ticTacToe, {}, []).view, 0, seededRandom(1));
    expect(samples).toBe(37);
  });
});

describe("breadth-first search", () => {
  const options = { jugs: jugsOf([16, 9, 7], [16, 0, 0]), goal: { jug: 0, amount: 8 } };

  test("plays a shortest win", () => {
    expect(play(jugs, options, [breadthFirstBot(jugs)], 1)).toMatchObject({
      outcomes: ["won"],
      moves: { length: 15 },
    });
  });

  test("plays on where its budget shows no win", () => {
    expect(
      play(jugs, options, [breadthFirstBot(jugs, { positions: 3 })], 1).moves.length,
    ).toBeGreaterThan(15);
  });

  test("says that it is for one seat", () => {
    expect(() => play(ticTacToe, {}, [breadthFirstBot(ticTacToe)], 1)).toThrow(
      "games with one seat",
    );
  });
});

test.each([mctsBot, breadthFirstBot])("a bot names the capability that a game lacks: %#", (bot) => {
  expect(() => bot(dice)).toThrow("needs the sample capability, which dice lacks");
});

test.each([
  ["clever", "The bots for dice are random, bfs and mcts."],
  ["constructor", "There is no bot"],
  ["mcts:0", "from 1 to"],
])("there is no bot %s", async (name, message) => {
  await expect(botNamed(dice, name)).rejects.toThrow(message);
});

test("a review knows the best move whatever the order of its fields", async () => {
  const moves = () => [{ to: 0, from: 2 }];
  const advisor = await advisorFor({
    ...jugs,
    strategies: undefined,
    sample: (view) => view,
    moves,
  });
  const { state } = startMatch(jugs, {}).value;
  const isBest = (move) => advisor.value.appraise(state, 0, move).isBest;
  expect([isBest({ from: 2, to: 0 }), isBest({ from: 2, to: 1 })]).toEqual([true, false]);
});

describe("advice on a puzzle that has no strategies of its own", () => {
  const plain = { ...jugs, strategies: undefined };
  const puzzle = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };

  test("is that of the shortest win", async () => {
    const { hint, appraise, remaining } = (await advisorFor(plain)).value;
    const best = { from: 0, to: 1 };
    expect(hint(puzzle, 0).value).toEqual({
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

  test("takes either of two equally short ways for the best", async () => {
    const { appraise } = (await advisorFor(plain)).value;
    const twins = { jugs: jugsOf([3, 1, 1], [3, 0, 0]), goal: { jug: 0, amount: 1 } };
    expect([1, 2].map((to) => appraise(twins, 0, { from: 0, to }).isBest)).toEqual([true, true]);
  });

  test("gives credit for a win by a move that is not listed", async () => {
    const { appraise } = (await advisorFor({ ...plain, moves: () => [{ from: 1, to: 2 }] })).value;
    const move = { from: 0, to: 1 };
    expect(appraise({ ...puzzle, goal: { jug: 0, amount: 3 } }, 0, move)).toEqual({
      best: move,
      isBest: true,
      comment: "wins at once",
      exact: true,
    });
  });

  test("costs a bounded number of moves, however many positions are out of sight", async () => {
    let tried = 0;
    const decide = (...move) => (tried++, plain.decide(...move));
    const { remaining } = (await advisorFor({ ...plain, decide })).value;
    for (const amount of range(30)) {
      const vast = jugsOf([251, 127, 101, 83, 61], [251 - amount, 0, 0, 0, 0]);
      expect(remaining({ jugs: vast, goal: { jug: 0, amount: 252 } }, 0)).toBeUndefined();
    }
    expect(tried).toBeLessThan(550_000);
  });

  test("is exact at the end of a long match, whose start is out of sight", () => {
    // Only counting down wins, and the way there branches so that no search sees far.
    const maze = {
      ...plain,
      start: () => ({ left: 60, path: 0 }),
      decide: ({ left, path }, move) =>
        accept({ left: left - move, path: (3 * path + move) % 1e9 }),
      evolve: (_, next) => next,
      status: ({ left }) => (left === 0 ? { outcomes: ["won"] } : { toMove: [0] }),
      view: (state) => state,
      moves: () => [0, -1, 1],
      text: undefined,
    };
    let { state } = openMatch(maze, {});
    const entries = range(60).map((made) => {
      const events = maze.decide(state, 1).value;
      [state] = events;
      return { version: made + 1, type: "move", seat: 0, move: 1, events };
    });
    const advisor = puzzleAdvisor(maze, { appraise: () => ({ exact: false }) });
    const { moves } = reviewBy(maze, advisor, { header: {}, entries });
    expect(moves[0].exact).toBe(false);
    expect(moves.slice(-8).map(({ isBest }) => isBest)).toEqual(Array(8).fill(true));
  });

  test("comes from tree search where there is a second seat, or no win", async () => {
    const { state } = startMatch(ticTacToe, {}).value;
    const unsolvable = { ...puzzle, goal: { jug: 0, amount: 9 } };
    for (const [game, view] of [
      [ticTacToe, state],
      [plain, unsolvable],
    ])
      expect((await advisorFor(game)).value.hint(view, 0).value.exact).toBe(false);
  });
});

test("a search names a decide that forgets accept", () => {
  const bare = { ...jugs, decide: () => [{}] };
  const { state } = startMatch(bare, {}).value;
  expect(() => mctsBot(bare).choose(state, 0, seededRandom(0))).toThrow("decide must give accept");
});
