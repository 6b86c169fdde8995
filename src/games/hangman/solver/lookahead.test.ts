import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../base/sequences.js";
import { lexiconOf } from "./lexicon.js";
import { lookAhead } from "./lookahead.js";
import { outcomesOf } from "./position.js";
import { spell } from "./spelling.js";

const LETTERS = "abcdefgh".split("");
const lists = fc.uniqueArray(
  fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 3, maxLength: 3 }),
  { minLength: 1, maxLength: 40, size: "max" },
);

/** The plain twin: no memo, no bounds, no numbers. */
function fewestLost(words, lives, width, tried = "") {
  if (lives === 0) return words.length;
  if (words.length === 1) return 0;
  const countOf = (letter) => words.filter((word) => word.includes(letter)).length;
  const letters = LETTERS.filter((letter) => !tried.includes(letter) && countOf(letter) > 0);
  letters.sort((a, b) => countOf(b) - countOf(a));
  const choices = letters.slice(0, countOf(letters[0]) === words.length ? 1 : width);
  return Math.min(...choices.map((letter) => lostAfter(letter, words, lives, width, tried)));
}

function lostAfter(letter, words, lives, width, tried = "") {
  const replyOf = (word) => word.replace(/./g, (each) => (each === letter ? "x" : "_"));
  let lost = 0;
  for (const reply of new Set(words.map(replyOf))) {
    const part = words.filter((word) => replyOf(word) === reply);
    lost += fewestLost(part, reply.includes("x") ? lives : lives - 1, width, tried + letter);
  }
  return lost;
}

function planned(words, lives, effort) {
  const lexicon = lexiconOf(words.map(spell));
  const start = { words: lexicon.all, lives, tried: [] };
  const plan = lookAhead(lexicon, start, { work: Infinity, ...effort });

  function lostInPlay(position) {
    if (position.lives === 0) return position.words.length;
    if (position.words.length === 1) return 0;
    const outcomes = outcomesOf(lexicon, position, plan.letterFor(position));
    return outcomes.reduce((sum, next) => sum + lostInPlay(next), 0);
  }

  return { ...plan, lostInPlay: lostInPlay(start), first: lexicon.alphabet[0] };
}

test("the search loses as few words as its plain twin, and its plan loses just those", () => {
  const widths = fc.constantFrom(1, 2, 3, 8);
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 3 }), widths, (words, lives, width) => {
      const plan = planned(words, lives, { widths: [width], rival: 0 });
      expect(plan.lost).toBe(fewestLost(words, lives, width));
      expect(plan.lostInPlay).toBe(plan.lost);
      expect(plan.lostByRival).toBe(lostAfter(plan.first, words, lives, width));
    }),
  );
});

test("however little work it may do, it is no worse than frequency, and exact only if it is", () => {
  fc.assert(
    fc.property(lists, fc.nat(20_000), (words, work) => {
      const { lost, lostInPlay, exact } = planned(words, 2, { widths: [1, 2, 8], work });
      expect(lostInPlay).toBeLessThanOrEqual(fewestLost(words, 2, 1));
      expect(lost ?? lostInPlay).toBe(lostInPlay);
      expect(!exact || lost === fewestLost(words, 2, 8)).toBe(true);
    }),
  );
});

test("a line of guesses too long for the stack is not searched", () => {
  const lexicon = lexiconOf(range(600).map((word) => [String.fromCharCode(0x4e00 + word)]));
  const start = { words: lexicon.all, lives: 599, tried: [] };
  expect(lookAhead(lexicon, start, { widths: [1], work: 1e12 }).lost).toBeUndefined();
});
