import { describe, expect, test } from "vitest";
import { evaluate, formatEvaluation } from "../../src/arena/index.js";
import { hangmanWith } from "../../src/games/hangman/game.js";
import { jugs } from "../../src/games/jugs/game.js";
import { mastermind } from "../../src/games/mastermind/game.js";
import { ticTacToe } from "../../src/games/tic-tac-toe/game.js";
import { turnwise } from "../support/cli.js";
import { lacksPython } from "../support/python.js";

describe("a bot", () => {
  test("is scored over every secret, beside the best known strategy", async () => {
    const evaluation = await evaluate(mastermind, "knuth");
    expect(evaluation).toMatchObject({
      games: 1296,
      exhaustive: true,
      won: 1296,
      total: 5801,
      worst: 5,
      histogram: [1, 6, 62, 533, 694],
      refused: 0,
      best: { strategy: "optimal", total: 5625 },
    });
    expect(formatEvaluation(evaluation)).toMatch(/5 {2}694 █{40}\n.*0\.136 moves a game behind/s);
  });

  test("or over a seeded sample", async () => {
    const sample = (seed) =>
      evaluate(mastermind, "random", { options: { length: 2 }, games: 20, seed });
    expect(await sample(1)).toMatchObject({
      games: 20,
      exhaustive: false,
      distance: { moves: undefined },
    });
    expect(await sample(1)).toEqual(await sample(1));
    expect(await sample(1)).not.toEqual(await sample(2));
  });

  test("that gets nowhere loses at the limit of moves", async () => {
    const options = { goal: { jug: 0, amount: 9 } };
    expect(await evaluate(jugs, "random", { options, maxMoves: 50 })).toMatchObject({
      lost: 1,
      forfeits: [{ kind: "loop", games: 1 }],
    });
  });

  test("is scored also where the game's strategies give only advice", async () => {
    const { bots: _bots, ...own } = await jugs.strategies();
    const game = {
      ...jugs,
      strategies: () => ({ ...own, yardstick: undefined, secrets: undefined }),
    };
    const { won, best } = await evaluate(game, "bfs", { games: 3 });
    expect([won, best]).toEqual([3, undefined]);
  });

  test("that never had to move is not left out of the report", async () => {
    const settings = { options: { goal: { jug: 0, amount: 0 } } };
    expect(formatEvaluation(await evaluate(jugs, "random", settings))).toContain(
      "1 game ended before it could move.",
    );
  });

  test("is not called level where lengths cannot be compared", async () => {
    const settings = { options: { goal: { jug: 0, amount: 9 } }, maxMoves: 5 };
    expect(formatEvaluation(await evaluate(jugs, "random", settings))).toContain(
      "wins 0 of these.\nThis player wins as many.",
    );
  });

  test("reports progress within a game", async () => {
    const fractions = [];
    await evaluate(jugs, "shortest", { onProgress: (done) => fractions.push(done) });
    expect(fractions).toEqual([0, 0]);
  });

  test("takes each seat in turn", async () => {
    const evaluation = await evaluate(ticTacToe, "mcts:300", { games: 10 });
    expect(evaluation).toMatchObject({ against: "random", lost: 0 });
    expect(evaluation.won).toBeGreaterThan(7);
  });
});

describe("a Player", () => {
  const game = hangmanWith(["a", "b", "abc"]);
  const alphabetical = { choose: ({ guessed }) => ({ letter: "abc"[guessed.length] }) };

  test("is scored like a bot, under the name that it is given", async () => {
    const evaluation = await evaluate(game, alphabetical, { name: "abc" });
    expect(evaluation).toMatchObject({ player: "abc", won: 3, total: 6, histogram: [1, 1, 1] });
    expect(formatEvaluation(evaluation)).toMatch(/^abc won 3 of 3 games of hangman .*every secret/);
  });

  test("may be the opponent too", async () => {
    // Taking the first free square in turn gives the first seat a diagonal on its fourth move.
    const first = { choose: (view, seat) => [...ticTacToe.moves(view, seat)][0] };
    expect(await evaluate(ticTacToe, first, { against: first, games: 2 })).toMatchObject({
      player: "player",
      against: "opponent",
      won: 1,
      lost: 1,
      histogram: [0, 0, 1, 1],
    });
  });

  test.each([
    [[], {}, "The command must name a program."],
    [alphabetical, { games: 0 }, "games must be at least 1, not 0."],
    [alphabetical, { timeout: 0 }, "timeout must be"],
  ])("is not scored with wrong settings: %#", async (player, settings, message) => {
    await expect(evaluate(game, player, settings)).rejects.toThrow(message);
  });
});

test.skipIf(lacksPython)("a program in Python is scored from the command line", async () => {
  const { status, stdout } = await turnwise(
    "eval hangman --word tea --json -- python3 examples/hangman_player.py",
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { games: 1, won: 1, total: 3 }]);
});
