import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, ROOT, turnwise } from "../support/cli.js";

const example = (name) => join(ROOT, `examples/${name}.ts`);
const fixture = (name) => readFileSync(join(ROOT, `test/fixtures/format-2/${name}.jsonl`), "utf8");
const saved = (cwd) => readFileSync(join(cwd, "save"), "utf8");
const headerOf = (cwd) => JSON.parse(saved(cwd).split("\n")[0]);

describe("a committed save of format 2", () => {
  test.each([
    ["resigned", /Move 2: resign\nYou gave up\..*You lost\. The word was "zoo"\.\n$/s],
    ["timed-out", /Move 2, seat 1\nSeat 1 ran out of time\..*Seat 0 won\.\n$/s],
    ["called-off", /The match was called off\..*Nobody won\.\n$/s],
  ])("is replayed: %s", async (name, screen) => {
    const cwd = folder({ save: fixture(name) });
    expect(await turnwise("replay save", { cwd })).toMatchObject({
      stdout: expect.stringMatching(screen),
      stderr: "",
    });
  });

  test("is played on without the seat that left, and keeps its format and gains its scores", async () => {
    const cwd = folder({ save: fixture("unfinished") });
    const input = "pass\n".repeat(4);
    const { stdout } = await turnwise(["resume", "save", "--game", example("magpie")], {
      cwd,
      input,
    });
    expect(stdout).not.toContain("Seat 1 to move");
    expect(stdout).toMatch(
      /Seat 2 won\.\nScores: 1 for seat 0, 0 for seat 1 \(which left\) and 3 for seat 2\.\n$/,
    );
    expect(headerOf(cwd)).toMatchObject({ format: 2, notes: { ending: { scores: [1, 0, 3] } } });
    expect(saved(cwd)).toContain(fixture("unfinished").replace(/.*\n/, ""));
  });
});

test("a save is of format 1 until somebody resigns, and then is the committed file", async () => {
  const cwd = folder();
  await turnwise("play hangman --word zoo --seed 3 --save save", { cwd, input: "o\n" });
  expect(headerOf(cwd).format).toBe(1);
  const { stdout } = await turnwise("resume save", { cwd, input: "resign\n" });
  expect(stdout).toMatch(/You gave up\.\nYou lost\. The word was "zoo"\.\n$/);
  expect(saved(cwd)).toBe(fixture("resigned"));
});

test("the opening says that a player can resign", async () => {
  const { stdout } = await turnwise("play mastermind", { input: "" });
  expect(stdout).toContain("You can also type help, hint, resign or quit.");
});

test("whoever gives a puzzle up is shown a solution from the start", async () => {
  const { stdout } = await turnwise("play jugs", { input: "2 0\nhelp\nresign\n" });
  expect(stdout).toContain("You can also type help, hint, resign, undo or quit.");
  expect(stdout).toMatch(
    /You lost\.\nFrom the start, it can be won in 2 moves:\n {2}1 {2}2 1\n {2}2 {2}2 0\n$/,
  );
});

test("a bot takes the seat that left a game for three, after resume too", async () => {
  const cwd = folder();
  const play = [
    "play",
    example("pig"),
    ..."--players 3 --rounds 2 --seed 1 --save save".split(" "),
  ];
  const first = await turnwise(play, { cwd, input: "resign\n" });
  expect(first.stdout).toMatch(
    /Seat 0 resigned\. A bot takes the seat\.\nSeat 0 (rolled|held).*Seat 1 to move/s,
  );
  const { stdout } = await turnwise("resume save", { cwd, input: "hold\n".repeat(4) });
  expect(stdout).not.toContain("Seat 0 to move");
  expect(headerOf(cwd).notes.ending.outcomes).toEqual(["lost", "draw", "draw"]);
});

test("an unfinished match with secrets is reviewed for its one person, or for the seat that is named", async () => {
  const cwd = folder({ shared: fixture("unfinished") });
  const play = [
    "play",
    example("crazy-eights"),
    ..."--seed 1 --seat 0=random --save save".split(" "),
  ];
  await turnwise(play, { cwd });
  expect(JSON.parse((await turnwise("review save --json", { cwd })).stdout)).toMatchObject({
    moves: [],
    withheld: expect.stringContaining("only the moves of seat 1"),
  });

  const review = async (...flags) =>
    (await turnwise(["review", "shared", "--game", example("magpie"), ...flags], { cwd })).stdout;
  expect(await review()).toMatch(/so no move is shown\.\n.*--as\.\n$/);
  expect((await review("--as", "2")).match(/seat \d: \w+/g)).toEqual(["seat 2: gem"]);
});
