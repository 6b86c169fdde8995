import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate, formatEvaluation } from "../../src/arena/index.js";
import { hangmanWith } from "../../src/games/hangman/game.js";
import { mastermind } from "../../src/games/mastermind/game.js";
import { folder, turnwise } from "../support/cli.js";

test("a game's own bots, and turnwise/arena, reach the command line", async () => {
  const source = `
    import { withCapabilities } from "turnwise";
    import { evaluate } from "turnwise/arena";
    import game from "./tic-tac-toe.ts";
    const first = { choose: (view, seat) => [...game.moves(view, seat)][0] };
    if (typeof evaluate !== "function") throw new Error("There is no evaluate.");
    export default withCapabilities(game, { bots: { first: async () => first } });`;
  const rules = readFileSync("examples/tic-tac-toe.ts", "utf8");
  const cwd = folder({ "own.ts": source, "tic-tac-toe.ts": rules });
  const scored = await turnwise("eval ./own.ts --bot first --against first --games 2 --json", {
    cwd,
  });
  expect(JSON.parse(scored.stdout)).toMatchObject({ against: "first", histogram: [0, 0, 1, 1] });
  const watched = await turnwise("play ./own.ts --seat 0=first --seat 1=first", { cwd });
  expect(watched).toMatchObject({ status: 0, stderr: "" });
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
    return [process.execPath, join(folder({ "player.cjs": source }), "player.cjs")];
  }

  test.each([
    ["crash", 'throw new Error("oh dear");'],
    ["timeout", "return;"],
    ["malformed", 'console.log("thinking");'],
    ["loop", 'return play("no");'],
  ])("loses one game by %s, and the run goes on", async (kind, fault) => {
    expect(await evaluate(game, player(fault), { timeout: 1 })).toMatchObject({
      games: 3,
      won: 2,
      lost: 1,
      forfeits: [{ kind, games: 1, options: { word: "bb" } }],
      distance: { wins: 1 },
    });
  });

  test("is told of a refused move, which is counted", async () => {
    expect(
      await evaluate(game, player('if (!rejected) return play("no");'), { timeout: 1 }),
    ).toMatchObject({ won: 3, refused: 1, histogram: [3] });
  });

  test("is run in the folder that is given", async () => {
    const [node, file] = player("");
    expect((await evaluate(game, [node, "player.cjs"], { cwd: dirname(file) })).won).toBe(3);
  });

  test("may stop after each game", async () => {
    expect((await evaluate(game, player("", "process.exit();"), { timeout: 1 })).won).toBe(3);
  });

  test("that fails between games loses the next, so that the failure is seen", async () => {
    expect(
      await evaluate(game, player("", 'throw new Error("oh dear");'), { timeout: 1 }),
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
    const evaluation = await evaluate(game, player(fault), { timeout: 1 });
    expect(formatEvaluation(evaluation)).toMatch(shown);
  });

  test("that never answers is not waited for at every secret", async () => {
    const evaluation = await evaluate(mastermind, ["sleep", "60"], { timeout: 0.01 });
    expect(evaluation).toMatchObject({
      games: 10,
      exhaustive: false,
      reason: expect.stringContaining("never answered"),
    });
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
