import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLine } from "../../src/record/record.js";
import { folder, ROOT, startTurnwise, turnwise } from "../support/cli.js";

const fixture = (game) => readFileSync(join(ROOT, `test/fixtures/format-1/${game}.jsonl`), "utf8");
const saved = (cwd) => readFileSync(join(cwd, "save"), "utf8");
/** A file as it is written today, with the ending noted in its header. */
function withEnding(text) {
  const [first, ...entries] = text.split(/(?<=\n)/);
  const { sum: _, ...header } = JSON.parse(first);
  const ending = { version: entries.length, outcomes: ["won"] };
  return formatLine({ ...header, notes: { ending } }) + entries.join("");
}
const JUGS = fixture("jugs");
const jugLines = JUGS.split(/(?<=\n)/);
const UNFINISHED = jugLines.slice(0, -1).join("");

test.each([
  ["jugs", "", "2 0\nundo\n2 1\n", "2 0\n"],
  ["hangman", " --word Bär", "z\nä\n", "b\nr\n"],
  ["mastermind", " --secret rgby", "rrgg\nr\n", "rgby\n"],
])(
  "%s, played in two sittings, gives the committed file of format 1, and its ending",
  async (game, flags, first, second) => {
    const cwd = folder();
    await turnwise(`play ${game}${flags} --save save`, { cwd, input: first });
    expect((await turnwise("resume save", { cwd, input: second })).stdout).toMatch(/You won\.\n$/);
    expect(saved(cwd)).toBe(withEnding(fixture(game)));
    expect((await turnwise("replay save", { cwd })).stdout).toMatch(
      /Move 1: .*Move 2: .*You won\.\n$/s,
    );
  },
);

test("a replay prints the whole state after a move, with its secret", async () => {
  const cwd = folder();
  await turnwise("play hangman --word cat --save save", { cwd, input: "z\na\n" });
  const stateAt = async (move) =>
    JSON.parse((await turnwise(`replay save --state ${move}`, { cwd })).stdout);
  expect(await stateAt(0)).toMatchObject({ word: "cat", guessesLeft: 5, guessed: [] });
  expect(await stateAt(2)).toMatchObject({ word: "cat", guessesLeft: 4, guessed: ["a", "z"] });
  expect(await turnwise("replay save --state 3", { cwd })).toMatchObject({
    status: 2,
    stderr: "error: --state must be from 0 to 2, the last move, not 3.\n",
  });
});

test("a replay shows undos, and keeps the secret of a match that is not over", async () => {
  const cwd = folder({
    jugs: JUGS,
    hangman: fixture("hangman").split("\n").slice(0, 2).join("\n"),
  });
  expect((await turnwise("replay jugs", { cwd })).stdout).toContain("Move 2: undo\nTaken back.");
  expect(
    (await turnwise(["replay", join(ROOT, "test/fixtures/format-1/hangman.jsonl")])).stdout,
  ).toContain("b ä r");
  const { stdout } = await turnwise("replay hangman", { cwd });
  expect(stdout).toMatch(/Move 1: z\n.*The match is not over yet\.\n$/s);
  expect(stdout).not.toMatch(/bär/i);
});

test.each(["SIGKILL", "SIGINT"])(
  "each move is saved as it is made, so %s loses none",
  async (signal) => {
    const cwd = folder();
    const { child, shows, ended } = startTurnwise("play jugs --save save", { cwd });
    child.stdin.write("2 0\nundo\n2 1\n");
    await shows("Poured 3 litres");
    child.kill(signal);
    await ended;
    expect(saved(cwd)).toBe(UNFINISHED);
  },
);

test("--save overwrites a file only with --force, and bad options touch none", async () => {
  const cwd = folder({ save: "precious" });
  expect(await turnwise("play jugs --save save", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  await turnwise("play jugs --goal 9=1 --save save --force", { cwd });
  expect(saved(cwd)).toBe("precious");
  await turnwise("play jugs --save save --force", { cwd });
  expect(saved(cwd)).toBe(jugLines[0]);
});

test("with --save, Hangman plays one match", async () => {
  const cwd = folder({ "HiddenWords.txt": "a" });
  expect((await turnwise("play hangman --save save", { cwd, input: "a\na\n" })).stdout).toMatch(
    /You won\.\n$/,
  );
});

test("a cut-off file resumes from its last whole move, and is mended by the next", async () => {
  const cut = JUGS.slice(0, -20);
  const cwd = folder({ save: cut });
  expect((await turnwise("resume save", { cwd })).stderr).toBe(
    "warning: save, line 5: The line is cut off, so it is left out. That leaves 3 whole moves.\n",
  );
  expect(saved(cwd)).toBe(cut);
  await turnwise("resume save", { cwd, input: "2 0\n" });
  expect(saved(cwd)).toBe(withEnding(JUGS));
  expect(readdirSync(cwd)).toEqual(["save"]);
});

test.each([
  ["with no last line end", UNFINISHED.trimEnd()],
  ["with CRLF and a byte order mark", `\ufeff${UNFINISHED.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${UNFINISHED}`, "utf16le")],
])("a file saved %s resumes like a clean one", async (_, contents) => {
  const cwd = folder({ save: contents });
  expect(await turnwise("resume save", { cwd, input: "2 0\n" })).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(saved(cwd)).toBe(withEnding(JUGS));
});

test.each([
  [UNFINISHED.replace('"litres":2', '"litres":1'), "save, line 2: The line is damaged"],
  [
    UNFINISHED.replace(/"capacity":2(.*?),"sum":"\w+"/, '"capacity":-2$1'),
    "line 1: setup is not valid: The capacity",
  ],
  [UNFINISHED.replace('"format":1', '"format":3'), "save, line 1: The file has format version 3"],
  [UNFINISHED.replace(/"jugs"(.*?),"sum":"\w+"/, '"chess"$1'), "save, line 1: "],
])(
  "a file that cannot be trusted is refused by line, and left alone: %#",
  async (contents, message) => {
    const cwd = folder({ save: contents });
    expect(await turnwise("resume save", { cwd, input: "2 0\n" })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(saved(cwd)).toBe(contents);
  },
);

test("a second writer stops the game, and does not spoil the file", async () => {
  const cwd = folder({ save: jugLines[0] });
  const { child, shows, ended } = startTurnwise("resume save", { cwd });
  await shows("Pour (");
  appendFileSync(join(cwd, "save"), jugLines[1]);
  child.stdin.end("2 1\n");
  expect(await ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another program has changed it"),
  });
  expect(saved(cwd)).toBe(jugLines[0] + jugLines[1]);
});

test("a finished file that has lost its last move plays on, and can end otherwise", async () => {
  const cwd = folder();
  await turnwise("play hangman --word ox --lives 1 --save save", { cwd, input: "o\nx\n" });
  writeFileSync(join(cwd, "save"), saved(cwd).replace(/.*\n$/, ""));
  await turnwise("resume save", { cwd, input: "z\n" });
  expect(await turnwise("replay save", { cwd })).toMatchObject({
    stdout: expect.stringContaining("You lost"),
    stderr: "",
  });
  expect(saved(cwd)).toContain('"ending":{"version":2,"outcomes":["lost"]}');
});

test("a match whose game has changed is shown as it was played, with a warning", async () => {
  const rules = (
    outcome,
    undo,
    goal = 2,
  ) => `import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
    import * as z from "zod";
    export default withCapabilities(defineStepGame({ name: "count", version: 1, options: z.object({}),
      move: z.int(), start: () => 0, step: (sum, move) => sum + move, view: (sum) => sum, moves: () => [1],
      status: (sum) => (sum < ${goal} ? { toMove: [0] } : { outcomes: ["${outcome}"] }) }),
      { undo: ${undo}, sample: hidesNothing });`;
  const cwd = folder({ "count.mjs": rules("won", true) });
  await turnwise("play count.mjs --save save", { cwd, input: "1\nundo\n1\n1\n" });
  writeFileSync(join(cwd, "count.mjs"), rules("lost", false));

  const warning =
    "warning: save, line 5: The rules of count have changed since this match ended with a win. Today they end it with a loss. The stored ending stands.\n";
  expect(await turnwise("replay save", { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Move 2: undo.*You won\.\n$/s),
    stderr: expect.stringContaining(warning),
  });
  const review = await turnwise("review save --json", { cwd });
  expect(JSON.parse(review.stdout)).toMatchObject({ outcomes: ["won"], moves: { length: 3 } });
  expect(review.stderr).toContain(warning);

  writeFileSync(join(cwd, "count.mjs"), rules("lost", false, 1));
  expect((await turnwise("replay save", { cwd })).stdout.match(/You \w+/g)).toEqual(["You won"]);
});
