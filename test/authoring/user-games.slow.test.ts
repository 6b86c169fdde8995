import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, folder, ROOT, startTurnwise, turnwise } from "../support/cli.js";
import { onTerminal } from "../support/terminal.js";

const example = (name) => join(ROOT, "examples", `${name}.ts`);

/** One seat counts up to a target. It has no text, and its options are of every kind. */
const COUNTER = `
import { defineStepGame, reject } from "turnwise";
import { z } from "zod";
export default defineStepGame({
  name: "counter", version: 1,
  options: z.object({
    targetScore: z.int().default(2).describe("where to stop"), steps: z.array(z.int()).default([1, 2]), rate: z.number().default(1),
    loud: z.boolean().default(true), mode: z.enum(["a", "b"]).default("a"), extra: z.object({ x: z.int() }).optional(), seed: z.int().default(0),
  }),
  move: z.int(),
  start: (options) => ({ options, total: 0 }),
  step: (state, by) => (state.options.steps.includes(by) ? { ...state, total: state.total + by } : reject("Bad", "Not a step.")),
  status: ({ options, total }) => (total < options.targetScore ? { toMove: [0] } : { outcomes: ["won"] }),
  view: (state) => state,
  moves: ({ options }) => options.steps,
});`;

describe("a module", () => {
  test("gets flags from its options, and is played from a list", async () => {
    const cwd = folder({ "game.js": COUNTER });
    const flags =
      '--target-score 9 --steps 4,5 --rate 0.5 --no-loud --mode b --extra {"x":1} --seed 3';
    const input = "7\n=3\n2\n=4\n";
    const { stdout, stderr } = await turnwise(`play game.js ${flags}`, { cwd, input });
    expect(stderr).toBe(
      "warning: --seed is a flag of play. To set the option seed of counter, use --options.\n",
    );
    expect(stdout).toContain(
      'options: {"targetScore":9,"steps":[4,5],"rate":0.5,"loud":false,"mode":"b","extra":{"x":1},"seed":0}',
    );
    expect(stdout).toMatch(
      /1\) 4\n2\) 5\n.*from 1 to 2.*Not a step.*total: 5.*total: 9\n\nYou won\.\n$/s,
    );
    expect((await turnwise("play game.js --help", { cwd })).stdout).toMatch(
      /--target-score <n> +where to stop \(default: 2\)/,
    );
  });

  test("may be CommonJS", async () => {
    const source = COUNTER.replace(/import (.*) from (".*");/g, "const $1 = require($2);").replace(
      "export default",
      "module.exports =",
    );
    expect(
      (await turnwise("play game.cjs", { cwd: folder({ "game.cjs": source }), input: "2\n" }))
        .stdout,
    ).toContain("You won.");
  });

  test.each([
    [
      COUNTER.replace("{ ...state, total: state.total + by }", "{ ok: true, value: state }"),
      "step must give the next state itself",
    ],
    [
      COUNTER.replace("move: z.int(),", "move: z.int(), state: z.string(),"),
      "could not load again",
    ],
  ])("never leaves a save that it cannot load: %#", async (source, message) => {
    const cwd = folder({ "game.ts": source });
    expect((await turnwise("play game.ts --save save", { cwd, input: "1\n" })).stderr).toContain(
      message,
    );
    expect((await turnwise("replay save", { cwd })).status).toBe(0);
  });

  test("gets a reference master and a checker", async () => {
    const cwd = folder({
      "right.ts": COUNTER,
      "wrong.ts": COUNTER.replace("total < options", "total <= options"),
    });
    const checked = async (master) =>
      JSON.parse(
        (
          await turnwise(
            [
              "check",
              "right.ts",
              "--json",
              "--steps",
              "500",
              "--",
              process.execPath,
              BIN,
              "master",
              master,
            ],
            { cwd },
          )
        ).stdout,
      );
    expect((await checked("right.ts")).verdict).toBe("pass");
    expect((await checked("wrong.ts")).failure.moves).toEqual([2]);
  });

  test("that a module cannot play is refused with the reason", async () => {
    expect(await turnwise(["check", example("tic-tac-toe"), "--module", "x.ts"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/it has 2 seats.*on the line protocol instead/),
    });
  });

  test.each([
    ["export default (;", /game\.ts could not be loaded: .*Unexpected token.*game\.ts:1/],
    ['import "./missing.js";', /Cannot find module '\.\/missing\.js'/],
    ["export const game = 1;", /has no default export, only game/],
    ["export default { step() {} };", /through defineStepGame/],
    ["export default 7;", /is no game\. A game is an object made by defineGame, not 7/],
    [COUNTER.replace("  view:", "  veiw:"), /The game's view is missing: it must be a function/],
    [COUNTER.replace("move: z.int()", "move: {}"), /The game's move must be a schema of zod 4/],
    [COUNTER.replace("version: 1,", "version: 1, seat: () => 2,"), /A game has no member "seat"/],
    [
      COUNTER.replace("view: (state) => state", "view: (state) => state.a.b"),
      /reading 'b'\) \(at game\.ts:14\)/,
    ],
  ])("at fault is told where: %#", async (source, message) => {
    const { status, stderr } = await turnwise("play game.ts", {
      cwd: folder({ "game.ts": source }),
    });
    expect([status, stderr.split("\n").length]).toEqual([2, 2]);
    expect(stderr).toMatch(message);
  });

  test("is found again by its save, with its bots, but not once it has moved", async () => {
    const cwd = folder({ "game.ts": readFileSync(example("tic-tac-toe"), "utf8") });
    await turnwise("play game.ts --seat 1=mcts --save save", { cwd, input: "1\n" });
    expect((await turnwise("resume save", { cwd, input: "2\n" })).stdout).toContain(
      "Seat 1 played 3.",
    );

    renameSync(join(cwd, "game.ts"), join(cwd, "moved.ts"));
    const relative = readFileSync(join(cwd, "save"), "utf8").replace(
      /"module":".*?"(.*?),"sum":"\w+"/,
      '"module":"./moved.ts"$1',
    );
    writeFileSync(join(cwd, "relative"), relative);
    for (const file of ["save", "relative"]) {
      expect(await turnwise(["replay", file], { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("with --game"),
      });
    }
    expect((await turnwise("replay save --game moved.ts", { cwd })).stdout).toContain(
      "Move 4, seat 1: 3",
    );
  });
});

test("new names the game after its folder, and overwrites nothing", async () => {
  const cwd = folder();
  await turnwise(["new", "My Gäme"], { cwd });
  expect(readFileSync(join(cwd, "My Gäme/game.ts"), "utf8")).toContain('name: "my-game"');
  expect(await turnwise(["new", "My Gäme"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already exists"),
  });
});

test("turnwise test exits with 1 on a broken law, and on a failing test file", async () => {
  const failing = 'import { test } from "node:test"; test("no", () => { throw new Error("no"); });';
  const cwd = folder({
    "game.ts": COUNTER.replace("=> options.steps,", "=> [3],"),
    "game.test.ts": failing,
  });
  expect(await turnwise("test game.ts", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("breaks the law listed-moves"),
  });
  expect((await turnwise("test game.test.ts", { cwd })).status).toBe(1);
});

describe("seats", () => {
  test("two people share a game without secrets, and undo goes back to the seat's own move", async () => {
    const { stdout } = await turnwise(["play", example("tic-tac-toe")], {
      input: "1\n9\nundo\n1\n4\n2\n5\n3\n",
    });
    expect(stdout).toMatch(
      /Seat 0 played 1\.\nSeat 1 to move\..*Taken back\.\nSeat 0 to move\.\n\n 1 \| 2 \| 3 \n.*Seat 0 won\.\n$/s,
    );
  });

  test("a person is never shown a bot's hand", async () => {
    const cwd = folder();
    const { stdout } = await turnwise(
      ["play", example("crazy-eights"), ..."--seed 1 --seat 0=random --save save".split(" ")],
      { cwd },
    );
    const [header, first] = readFileSync(join(cwd, "save"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const [theirs, mine] = header.setup.hands;
    expect(stdout).toContain(`Your hand: ${mine.join(" ")}`);
    expect(
      theirs.filter(
        (card) =>
          card !== first.move.card && new RegExp(`\\b${card}\\b`).test(stdout.split("quit.")[1]),
      ),
    ).toEqual([]);
  });

  test("a sealed move is not replayed to others while the match is on", async () => {
    const cwd = folder();
    await turnwise(["play", example("rock-paper-scissors"), "--save", "save"], {
      cwd,
      input: "paper\n",
    });
    expect((await turnwise("replay save --as 1", { cwd })).stdout).not.toMatch(/(: |")paper/);
    expect((await turnwise("replay save --as 0", { cwd })).stdout).toContain(
      "Move 1, seat 0: paper",
    );
  });

  test("the screen is cleared and handed over between secret moves", async () => {
    const terminal = onTerminal(["play", example("rock-paper-scissors")]);
    await terminal.shows("Hand over to seat 0");
    terminal.type("\r");
    await terminal.shows("Your move: ");
    terminal.type("rock\r");
    await terminal.shows("Hand over to seat 1");
    terminal.type("\r");
    await terminal.shows(": has chosen");
    expect(terminal.screen().split("\u001b[2J\u001b[3J")[1]).not.toContain("rock");
    terminal.type("paper\r");
    await terminal.shows("Seat 1 won.");
  });

  test("bots that play for ever can be interrupted", async () => {
    const { child, shows, ended } = startTurnwise("play jugs --goal 0=9 --seat 0=random");
    await shows("Move 3:");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Good bye\.\n$/),
    });
  });

  test.each([
    ["play jugs --seat 1=mcts", "There is no seat 1"],
    ["play jugs --seat mcts", "such as 1=mcts"],
    ["play jugs --seat 0=clever", 'There is no bot "clever"'],
  ])("%j is wrong usage", async (args, message) => {
    expect(await turnwise(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

test("the examples use only the public API, and name no type argument", () => {
  const sources = ["crazy-eights", "rock-paper-scissors", "pig", "magpie"].map((name) =>
    readFileSync(example(name), "utf8"),
  );
  expect(new Set(sources.join().match(/(?<=from ")[^"]+/g))).toEqual(new Set(["turnwise", "zod"]));
  expect(sources.join()).not.toMatch(/\w<[^<>]*>\(/);
});
