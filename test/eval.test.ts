import { join } from "node:path";
import { describe, expect, test } from "vitest";
import ticTacToe from "../examples/tic-tac-toe.js";
import { evaluate } from "../src/arena/evaluate.js";
import { evaluationReport } from "../src/arena/report.js";
import { flatten } from "../src/base/styled.js";
import { hangmanWith } from "../src/games/hangman/game.js";
import { jugs } from "../src/games/jugs/game.js";
import { mastermind } from "../src/games/mastermind/game.js";
import { folder, turnwise } from "./support/cli.js";
import { lacksPython } from "./support/python.js";

describe("a bot", () => {
  test("is scored over every secret, beside the best known strategy", async () => {
    const evaluation = await evaluate(mastermind, { bot: "knuth" }, { options: {} });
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
    expect(flatten(evaluationReport(evaluation))).toMatch(
      /5 {2}694 █{40}\n.*0\.136 moves a game behind/s,
    );
  });

  test("or over a seeded sample", async () => {
    const sample = (seed) =>
      evaluate(mastermind, { bot: "random" }, { options: { length: 2 }, games: 20, seed });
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
    expect(await evaluate(jugs, { bot: "random" }, { options, maxMoves: 50 })).toMatchObject({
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
    const { won, best } = await evaluate(game, { bot: "bfs" }, { options: {}, games: 3 });
    expect([won, best]).toEqual([3, undefined]);
  });

  test("that never had to move is not left out of the report", async () => {
    const settings = { options: { goal: { jug: 0, amount: 0 } } };
    expect(flatten(evaluationReport(await evaluate(jugs, { bot: "random" }, settings)))).toContain(
      "1 game ended before it could move.",
    );
  });

  test("is not called level where lengths cannot be compared", async () => {
    const settings = { options: { goal: { jug: 0, amount: 9 } }, maxMoves: 5 };
    expect(flatten(evaluationReport(await evaluate(jugs, { bot: "random" }, settings)))).toContain(
      "wins 0 of these.\nThis player wins as many.",
    );
  });

  test("reports progress within a game", async () => {
    const fractions = [];
    await evaluate(
      jugs,
      { bot: "shortest" },
      { options: {}, onProgress: (done) => fractions.push(done) },
    );
    expect(fractions).toEqual([0, 0]);
  });

  test("takes each seat in turn", async () => {
    const evaluation = await evaluate(ticTacToe, { bot: "mcts:300" }, { options: {}, games: 10 });
    expect(evaluation).toMatchObject({ against: "random", lost: 0 });
    expect(evaluation.won).toBeGreaterThan(7);
  });
});

describe("a program", () => {
  const game = hangmanWith(["a", "bb", "ccc"]);
  /** It knows each word by its length, and does `fault` first when it meets "bb". */
  function player(fault, afterDone = "") {
    const source = `
      const { createInterface } = require("node:readline");
      const play = (letter) => console.log(JSON.stringify({ type: "move", move: { letter } }));
      createInterface({ input: process.stdin }).on("line", (line) => {
        const { type, view, rejected, options } = JSON.parse(line);
        if (options) throw new Error("A player must not be told the options.");
        if (type === "done") { ${afterDone} }
        if (type !== "step") return;
        if (view.pattern.length === 2) { ${fault} }
        play("abc"[view.pattern.length - 1]);
      });`;
    return {
      command: [process.execPath, join(folder({ "player.cjs": source }), "player.cjs")],
      timeout: 1,
    };
  }

  test.each([
    ["crash", 'throw new Error("oh dear");'],
    ["timeout", "return;"],
    ["malformed", 'console.log("thinking");'],
    ["loop", 'return play("no");'],
  ])("loses one game by %s, and the run goes on", async (kind, fault) => {
    expect(await evaluate(game, player(fault), { options: {} })).toMatchObject({
      games: 3,
      won: 2,
      lost: 1,
      forfeits: [{ kind, games: 1, options: { word: "bb" } }],
      distance: { wins: 1 },
    });
  });

  test("is told of a refused move, which is counted", async () => {
    expect(
      await evaluate(game, player('if (!rejected) return play("no");'), { options: {} }),
    ).toMatchObject({ won: 3, refused: 1, histogram: [3] });
  });

  test("may stop after each game", async () => {
    expect((await evaluate(game, player("", "process.exit();"), { options: {} })).won).toBe(3);
  });

  test("that fails between games loses the next, so that the failure is seen", async () => {
    expect(
      await evaluate(game, player("", 'throw new Error("oh dear");'), { options: {} }),
    ).toMatchObject({
      won: 2,
      forfeits: [{ kind: "crash", games: 1, stderr: expect.stringContaining("oh dear") }],
    });
  });

  test.each([
    ['return console.log("thinking");', /sent +"thinking"/],
    [`return console.log('{"letter":"b"}');`, /A player sends only \{"type":"move"/],
    ['return play("no");', /The last was refused with NotOneLetter/],
  ])("is shown what it did wrong: %s", async (fault, shown) => {
    const evaluation = await evaluate(game, player(fault), { options: {} });
    expect(flatten(evaluationReport(evaluation))).toMatch(shown);
  });

  test("that never answers is not waited for at every secret", async () => {
    const evaluation = await evaluate(
      mastermind,
      { command: ["sleep", "60"], timeout: 0.01 },
      { options: {} },
    );
    expect(evaluation).toMatchObject({
      games: 10,
      exhaustive: false,
      reason: expect.stringContaining("never answered"),
    });
  });

  test.skipIf(lacksPython)("in Python is scored from the command line", async () => {
    const { status, stdout } = await turnwise(
      "eval hangman --word tea --json -- python3 examples/hangman_player.py",
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { games: 1, won: 1, total: 3 }]);
  });
});

test.each([
  ["eval jugs", "Say who plays"],
  ["eval jugs --bot clever", "random, bfs, mcts and shortest"],
  ["eval jugs -- no-such-program", "there is no program"],
  ["solve mastermind --opening r", "is not a code of this board"],
  ["solve jugs --strategy knuth", "unknown option"],
])("%j is wrong usage", async (args, message) => {
  expect(await turnwise(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
