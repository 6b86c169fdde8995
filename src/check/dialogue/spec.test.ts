import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hangman } from "../../games/hangman/game.js";
import { readSpec } from "./spec.js";

const CLEAN = readFileSync("test/fixtures/dialogues/gallows.yaml", "utf8");
const read = (...texts) =>
  readSpec(
    hangman,
    texts.map((text, index) => ({ name: "ab"[index], text })),
  );

test.each([
  ["won:", "win:", 'a:10: A dialogue has no key "win". It has game, options,'],
  ["won: 'You are free'\n", "", "a:1: won is missing"],
  ["lives: 6", "lifes: 6", 'a:1: options has no key "lifes". It has word, lives, repeats,'],
  ["lives: 6", "lives: 0", "a:1: lives must be 1 or more"],
  ["'{letter}'", "{letter}", "a:5: move.Letter: is not valid: it must be text in single quotes"],
  ["'{letter}'", "'{guess}'", "a:5: There is no {guess} here. There are {letter},"],
  ["'{letter}'", "a", "a:4: What is typed must hold the move"],
  ["'Letter:'", "'Letter (a-z:'", "a:5: move.Letter (a-z: is not valid"],
  ["?<lives>", "?<life>", 'a:8: Nothing is called "life"'],
  ["(?<lives>-?\\d+)", "(\\d+)", "a:8: "],
  ["(?<lives>", "((?<lives>", "a:8: read[1] is not valid"],
  ["'Lives: (?<lives>-?\\d+)'", '"Lives \\d"', "a:8: This is not valid YAML"],
  ["'Lives: (?<lives>-?\\d+)'", "Lives #(?<lives>.)", "a:8: YAML reads this as"],
  ["  words.txt", "\twords.txt", "a:3: YAML does not allow tabs"],
  ["words.txt", "../words.txt", "a:2: files is not valid: a path must stay inside"],
  ["capitals", "capital", 'a:13: There is no group of rules "capital"'],
  ["with:", "assume: { misses: 0 }\nwith:", 'a:13: No pattern under read captures "misses"'],
  ["'Hanged'", "'It was (?<answer>.+)'", 'a:11: Nothing is called "answer"'],
  ["with:", "seats: [person, program]\nwith:", "a:13: seats must list 1"],
  ["with:", "players: { X: Ann }\nwith:", 'a:13: There is no player "X"'],
  ["with:", "spelling: { blanks: x }\nwith:", 'a:13: spelling has no key "blanks"'],
  ["'{word}'", "'{letter}'", "a:3: There is no {letter} here"],
  ["with:", "game: jugs\nwith:", 'a:13: This dialogue is for "jugs"'],
])("%j written as %j is reported by line", async (right, wrong, message) => {
  expect((await read(CLEAN.replace(right, wrong))).error).toContain(message);
});

test.each(["free #(\\d)", "!free now", "‘free’", '"\\bfree"', "[(free), \\w]"])(
  "%s gets a warning",
  async (pattern) => {
    const { dialogue } = (await read(CLEAN.replace("'You are free'", pattern))).value;
    expect(dialogue.warnings[0]).toMatch(/^a:10: YAML reads this as/);
  },
);

test("what looks like a number or a null is typed as it is written", async () => {
  const { dialogue } = (
    await read(`${CLEAN}answers:\n  pin: [0123, 1.0, no, ~]\n  go: # just Enter\n`)
  ).value;
  expect(dialogue.answers.map(({ lines }) => lines)).toEqual([["0123", "1.0", "no", "~"], [""]]);
  expect(dialogue.warnings).toEqual([]);
});

test.each([
  ["a byte order mark", `\ufeff${CLEAN}`],
  ["the fences of Markdown", ["```yaml", CLEAN, "```"].join("\n")],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["no-break spaces", CLEAN.replaceAll("\n  ", "\n\u00a0\u00a0").replace("won: ", "won:\u00a0")],
])("a file with %s reads like a clean one", async (_, text) => {
  const [odd, clean] = [(await read(text)).value, (await read(CLEAN)).value];
  expect({ ...odd.dialogue, at: 0 }).toEqual({ ...clean.dialogue, at: 0 });
});

test("a later file replaces keys, and answers for its own mistakes", async () => {
  expect((await read(CLEAN, "won: Bravo")).value.dialogue).toMatchObject({
    won: [{ source: "Bravo" }],
    lost: [{ source: "Hanged" }],
  });
  expect((await read(CLEAN, "\nwon: '('")).error).toMatch(/^b:2: /);
});

test("a damaged file gives a dialogue or an error that names it, and never throws", async () => {
  const pieces = fc.constantFrom(
    ..."'\"{}[]()\\:#*&!|>-?\t\n\0 ".split(""),
    "",
    "*a",
    "__proto__: ",
    "? [",
    "!!set ",
    "1e999",
  );
  const damage = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(8), pieces), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(damage, async (edits) => {
      const text = edits.reduce(
        (so, [at, cut, piece]) => so.slice(0, at) + piece + so.slice(at + cut),
        CLEAN,
      );
      const spec = await read(text);
      expect(spec.ok || /^a(:\d+)?: \S/.test(spec.error)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test("a dialogue may name its game, and playing again is a rule only where it is described", async () => {
  const lastGroups = async (more) =>
    (await read(CLEAN + more)).value.groups.slice(-2).map(({ name }) => name);
  expect(await lastGroups("game: hangman\nwithout: all")).toEqual(["capitals", "end-of-input"]);
  expect(await lastGroups("again: { 'Again': y }")).toEqual(["play-again", "end-of-input"]);
});

test("a mistake in the command's options is not laid at the file", async () => {
  const { error } = await readSpec(hangman, [{ name: "a", text: CLEAN }], { lives: "many" });
  expect(error).toMatch(/^The options given: /);
});

test("a game without trials offers the fields of its view", async () => {
  const { error } = await readSpec({ ...hangman, trials: undefined }, [{ name: "a", text: CLEAN }]);
  expect(error).toContain('Nothing is called "mask". The names are pattern, guessesLeft, guessed,');
});
