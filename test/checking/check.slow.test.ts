import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, folder, run, turnwise } from "../support/cli.js";
import { expectTimedJunit } from "../support/marking/junit.js";
import { lacksPython } from "../support/python.js";
import { pythonMaster } from "./python-masters.js";

const pasted = (command, cwd) => run("sh", ["-c", command], { cwd });

describe("turnwise master", () => {
  test.each(["jugs", "hangman", "mastermind"])("%s passes the check", async (game) => {
    const args = [
      "check",
      game,
      "--with",
      "all",
      "--steps",
      "3000",
      "--seconds",
      "600",
      "--json",
      "--",
      process.execPath,
      BIN,
      "master",
      game,
    ];
    const { status, stdout } = await turnwise(args);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { verdict: "pass", steps: expect.any(Number), games: expect.any(Number) },
    ]);
  });

  test("gives one answer to each request, and an error to a bad one", async () => {
    const start = (options, game = "hangman") => ({
      type: "start",
      protocol: 1,
      game,
      options,
      extra: true,
    });
    const move = (letter) => ({ type: "move", move: { letter, extra: true } });
    const requests = [
      move("a"),
      "oops",
      start({}, "jugs"),
      start({ lives: 0 }),
      start({ word: "a", extra: 1 }),
      move("\u2028"),
      move(1),
      move("a"),
      move("a"),
    ];
    const { status, stdout } = await turnwise("master hangman", {
      input: requests.map((each) => JSON.stringify(each)).join("\r\n"),
    });
    const view = { pattern: "_", guessesLeft: 5, guessed: [] };
    const error = (words) => ({ type: "error", message: expect.stringContaining(words) });
    expect(status).toBe(0);
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([
      error("send start first"),
      error("not a JSON object"),
      error('not of "jugs"'),
      error("lives must be 1 or more"),
      { type: "step", view },
      { type: "step", view, rejected: "NotOneLetter" },
      { type: "step", view, rejected: "MalformedMove" },
      {
        type: "done",
        outcome: "won",
        view: { pattern: "a", guessesLeft: 5, guessed: ["a"], word: "a" },
      },
      error("send start first"),
    ]);
  });
});

describe.skipIf(lacksPython)("a failure of a Python master", () => {
  test("is reported with the moves, both answers and a command that shows it again", async () => {
    const cwd = folder();
    const master = pythonMaster("hangman", [`SHOWN = " -'"`, 'SHOWN = " -"']);
    const { status, stdout } = await turnwise(
      ["check", "hangman", "--word", "o'c", "--junit", "out.xml", "--", ...master],
      { cwd },
    );
    expect(status).toBe(1);
    expect(stdout).toContain(`FAIL hangman: view.pattern should be "_'_", but is "___".`);
    expect(stdout).toContain(
      `expected  {"type":"step","view":{"pattern":"_'_","guessesLeft":5,"guessed":[]}}`,
    );
    expectTimedJunit(readFileSync(join(cwd, "out.xml"), "utf8"));
    expect(readFileSync(join(cwd, "out.xml"), "utf8")).toMatch(
      /failures="1".*name="punctuation"><failure message="view.pattern/s,
    );
    expect(await pasted(stdout.trim().split("\n").at(-1), cwd)).toMatchObject({
      status: 1,
      stdout,
    });
  });

  test("that needs an earlier game has that in its command too", async () => {
    const master = pythonMaster("hangman", ["        guessed = []\n", ""]);
    const { failure } = JSON.parse(
      (await turnwise(["check", "hangman", "--json", "--", ...master])).stdout,
    );
    expect(failure).toMatchObject({
      kind: "wrong",
      moves: [],
      earlier: [{ moves: { length: 1 } }],
      expected: { type: "step" },
      actual: {},
    });
    expect(await pasted(failure.command)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("After this game:"),
    });
  });
});

test("--rules lists the groups", async () => {
  expect((await turnwise("check mastermind --rules")).stdout).toMatch(
    /on +last-attempt.*off +distinct/s,
  );
});

test.each([
  ["check jugs", "Say what to check"],
  ["check jugs --with colour -- true", "There are same-jug, no-such-jug"],
  ["check jugs --goal 9=1 -- true", "The goal's jug"],
  ["check jugs --moves [{}] -- true", "moves[0].from is missing"],
  ["check jugs --timeout 0 -- true", "number of seconds"],
  ["check jugs --module missing.ts", "there is no such file"],
  ["check examples/tic-tac-toe.ts --module x.ts", "it has 2 seats"],
])("%j is wrong usage", async (args, message) => {
  expect(await turnwise(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
