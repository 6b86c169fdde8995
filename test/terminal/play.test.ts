import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, folder, ROOT, run, startTurnwise, turnwise } from "../support/cli.js";
import { onTerminal } from "../support/terminal.js";

const EXAMPLE = readFileSync(join(ROOT, "test/fixtures/hangman-example.txt"), "utf8");
const EXAMPLE_INPUT = "e\na\nr\nw\nyy\ni\ns\nt\nc\nh\nquit\n";
const CONTROL = /(?!\n)\p{Cc}/u;

describe("Hangman", () => {
  test("the example run is reproduced byte for byte", async () => {
    const cwd = folder({ "words.txt": "wristwatch\nplanet\n" });
    const result = await turnwise("play hangman --words words.txt --seed 0", {
      cwd,
      input: EXAMPLE_INPUT,
    });
    expect(result).toMatchObject({ status: 0, stdout: EXAMPLE, stderr: "" });
  });

  test("npm start plays it too, with paths from where it was typed", async () => {
    const cwd = folder({ "HiddenWords.txt": "wristwatch,planet" });
    const args = ["start", "--silent", "--prefix", ROOT, "--", "play", "hangman", "--seed", "0"];
    expect(await run("npm", args, { cwd, input: EXAMPLE_INPUT })).toMatchObject({
      status: 0,
      stdout: EXAMPLE,
    });
  });

  test("main plays HiddenWords.txt, or else the built-in list", async () => {
    const args = [
      "--input-type=module",
      "-e",
      `import { main } from "${ROOT}/dist/games/hangman/node.js"; await main();`,
    ];
    const main = (files) => run(process.execPath, args, { cwd: folder(files), input: "o\nx\n" });
    expect((await main({ "HiddenWords.txt": "ox" })).stdout).toContain("You won.\n\n\n*** Hangman");
    expect((await main({})).stdout).toMatch(/^\*\*\* Hangman.*Good bye\.\n$/s);
    expect(await main({ "HiddenWords.txt": "" })).toMatchObject({ status: 2, stdout: "" });
  });

  test("--word plays one match, by the other flags, and help costs nothing", async () => {
    const { stdout } = await turnwise("play hangman --word cat --lives 2 --repeats free", {
      input: "z\nhelp\nz\ny\na\n",
    });
    expect(stdout).toContain("Find the hidden word");
    expect(stdout).toContain("You already tried that letter.");
    expect(stdout).toMatch(/y\nYou lost. The word was "cat".\n$/);
  });
});

test("Jugs is played from flags, with undo", async () => {
  const { stdout } = await turnwise("play jugs --capacities 8,5,3 --goal 1=2", {
    input: "undo\n0 2\nundo\n0 1\n1 2\n",
  });
  expect(stdout).toContain("There is no move to take back.");
  expect(stdout).toMatch(/Taken back.*8\/8 +0\/5 +0\/3.*3\/8 +2\/5 +3\/3.*You won\.\n$/s);
});

test("Mastermind is played from flags, and reads without colour", async () => {
  const { stdout } = await turnwise("play mastermind --colors 8 --secret rgcm --attempts 2", {
    input: "undo\nr\nrrgg\n1278\n",
  });
  expect(stdout).toContain("Mastermind has no undo.");
  expect(stdout).toContain("1  ● Red     ● Red     ● Green   ● Green   │ 1 black, 1 white");
  expect(stdout).toMatch(/You won\.\n$/);
});

test("the largest board fits in 80 columns, and commands are read in any case", async () => {
  const { stdout } = await turnwise("play mastermind --length 16 --colours 36", {
    input: `${"m".repeat(16)}\nQUIT\nr\n`,
  });
  expect(stdout).toMatch(/QUIT\nGood bye\.\n$/);
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
});

test("a game's name may follow --", async () => {
  expect(await turnwise("play -- jugs")).toMatchObject({ status: 0, stderr: "" });
});

test("without a game there is a menu", async () => {
  const { stdout } = await turnwise("play", { input: "70\nmast\n" });
  expect(stdout).toMatch(
    /1 {2}Jugs.*2 {2}Hangman.*"70" is not on the menu.*Guess 1 of 12: \nGood bye\.\n$/s,
  );
});

test("a seed repeats a match, wherever the flag stands", async () => {
  const lose = async (args) =>
    (await turnwise(`${args} --attempts 1 --length 8`, { input: "11111111\n" })).stdout;
  expect(await lose("play --seed 5 mastermind")).toBe(await lose("play mastermind --seed 5"));
  expect(await lose("play mastermind --seed 6")).not.toBe(await lose("play mastermind --seed 5"));
});

test.each([
  ["play chess", 'There is no game "chess". Give jugs, hangman'],
  ["play jugs --capacity 3", "The flags are --options, --seed"],
  ["play jugs --word cat", "unknown option '--word'"],
  ["play --word cat hangman", "A game's own flags go after its name."],
  ["play jugs --capacities 8,x", "such as 8,5,3"],
  ["play jugs --capacities 9007199254740993", "at most 9007199254740991"],
  ["play jugs --capacities 8,5 --amounts 1", "--amounts must have a number for each jug"],
  ["play jugs --goal four", "such as 0=4"],
  ["play jugs --goal 4=1", "The goal's jug must be from 0 to 2, not 4."],
  ["play jugs --options {oops", "It must be a JSON object"],
  [
    'play jugs --options {"gaol":1}',
    'options has no field "gaol". It has jugs, goal, difficulty, tap, drain,',
  ],
  ["play jugs --seed 1.5", "--seed"],
  ["play hangman --repeats never", '"judged", "free" or "miss"'],
  ["play hangman --lives 0", "lives must be 1 or more"],
  ["play mastermind --colours 37", "--colours must be at most 36, not 37"],
  ["play mastermind --pegs A,B --colours 3", "cannot be used with"],
  ["play mastermind --secret pink", '--secret: "pink" is not a peg.'],
  ["play hangman --word a\u001b[2J", "control"],
  ["play mastermind --pegs a,\u009b2J", "no control character"],
  ["play jugs --\u001b[2J", "unknown option"],
  ["play jugs --difficulty easy --goal 0=1", "Give either it or them."],
  ["resume", "missing required argument"],
])("%j says what is wrong", async (args, message) => {
  const { status, stdout, stderr } = await turnwise(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr).not.toMatch(CONTROL);
});

describe.each(["jugs", "hangman", "mastermind"])("%s", (game) => {
  test("never shows a typed control character raw", async () => {
    const { stdout } = await turnwise(`play ${game}`, { input: "\u001b[2J\u0007\u009b\n\u001b\n" });
    expect(stdout).toContain("\\u001b[2J");
    expect(stdout).not.toMatch(CONTROL);
  });

  test("ends cleanly on an interrupt", async () => {
    const { child, shows, ended } = startTurnwise(`play ${game}`);
    await shows(game === "jugs" ? "Pour (" : "Guess ");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/\nGood bye\.\n$/),
    });
  });
});

test("a closed pipe is quiet, and ends endless input", async () => {
  const script = `yes "0 1" | "$0" "$1" play jugs | head -n 1; exit \${PIPESTATUS[1]}`;
  expect(await run("bash", ["-c", script, process.execPath, BIN])).toMatchObject({
    status: 0,
    stdout: "Jugs\n",
    stderr: "",
  });
});

describe("on a terminal", () => {
  test("pegs are coloured, a line can be edited, and Ctrl-C says good bye", async () => {
    const terminal = onTerminal("play mastermind --secret 1234");
    await terminal.shows("Guess 1 of 12: ");
    terminal.type("rrgb\u007fg\r");
    await terminal.shows("Guess 2 of 12: ");
    terminal.type("\u0003");
    await terminal.shows("Good bye.");
    expect((await terminal.ended).exitCode).toBe(0);
    expect(terminal.screen()).toContain("\u001b[31m● Red");
    expect(terminal.screen()).toContain("1 black, 1 white");
  });

  test("Ctrl-Z and fg keep the game, and the line so far", async () => {
    const terminal = onTerminal(["--norc", "-i"], {
      program: "bash",
      env: { PS1: "ready> ", HISTFILE: "" },
    });
    await terminal.shows("ready> ");
    terminal.type(`"${process.execPath}" "${BIN}" play mastermind --secret rgby\r`);
    await terminal.shows("\u001b[0J");
    terminal.type("rg\u001a");
    await terminal.shows("Stopped");
    terminal.type("fg\r");
    await terminal.shows("Guess 1 of 12: rg");
    terminal.type("by\r");
    await terminal.shows("You won.");
    expect(terminal.screen()).toContain("4 black");
  });

  test("NO_COLOR is obeyed, and Ctrl-D ends the game", async () => {
    const terminal = onTerminal("play mastermind", { env: { NO_COLOR: "1" } });
    await terminal.shows("Guess 1 of 12: ");
    await terminal.shows("\u001b[0J");
    terminal.type("\u0004");
    await terminal.shows("Good bye.");
    expect(terminal.screen()).not.toMatch(/\[[\d;]*m/);
  });
});
