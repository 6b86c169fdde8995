import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../base/sequences.js";
import { keyOf, lettersOf } from "../letters.js";
import { viewOf } from "../state.js";
import { fitTo, isUnjoined, spell, wordsByShape } from "./spelling.js";

test("the characters that skip the segmenter are those it would leave apart", () => {
  const unjoined = range(0x10000)
    .map((unit) => String.fromCharCode(unit))
    .filter(isUnjoined);
  for (let start = 0; start < unjoined.length; start += 100) {
    const text = unjoined.slice(start, start + 100).join("");
    expect(spell(text)).toEqual(lettersOf(text).map(keyOf));
  }
});

test("a word fits a view when the rules would show that view of it", () => {
  const letter = fc.constantFrom("a", "B", "é", "e\u0301", "कि");
  const word = fc.string({ unit: fc.oneof(letter, fc.constant("-")), minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(word, word, fc.subarray(["a", "b", "é", "कि"]), (secret, other, guessed) => {
      const view = (each) => viewOf({ word: each, guessed, guessesLeft: 1 });
      expect(fitTo(view(secret))(spell(other))).toBe(view(other).pattern === view(secret).pattern);
    }),
    { numRuns: 500 },
  );
});

test("words are grouped by shape, each once, without those that cannot be played", () => {
  const unguessable = `a${"\u0301".repeat(40)}`;
  const shapes = wordsByShape(["cat", "CAT", "dog", "a-b", "λόγος", "ΛΌΓΟΣ", "a_b", unguessable]);
  const sizes = [...shapes].map(([shape, words]) => `${shape} ${words.length}`);
  expect(sizes).toEqual(["___ 2", "_-_ 1", "_____ 1"]);
});
