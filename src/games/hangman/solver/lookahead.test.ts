import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../base/sequences.js";
import { lexiconOf } from "./lexicon.js";
import { lookAhead, weighLetters } from "./lookahead.js";
import { outcomesOf } from "./position.js";
import { spell } from "./spelling.js";

const LETTERS = "abcdefgh".split("");
const lists = fc.uniqueArray(
  fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 3, maxLength: 3 }),
  { minLength: 1, maxLength: 40, size: "max" },
);

/** The plain twin: no memo, no bounds, no numbers. */
function leastCost(words, lives, width, tried = "") {
  if (lives === 0) return { lost: words.length, misses: 0 };
  if (words.length === 1) return { lost: 0, misses: 0 };
  const countOf = (letter) => words.filter((word) => word.includes(letter)).length;
  const letters = LETTERS.filter((letter) => !tried.includes(letter) && countOf(letter) > 0);
  letters.sort((a, b) => countOf(b) - countOf(a));
  return letters
    .slice(0, countOf(letters[0]) === words.length ? 1 : width)
    .map((letter) => costAfter(letter, words, lives, width, tried))
    .toSorted((a, b) => a.lost - b.lost || a.misses - b.misses)[0];
}

function costAfter(letter, words, lives, width, tried = "") {
  const replyOf = (word) => word.replace(/./g, (each) => (each === letter ? "x" : "_"));
  const cost = { lost: 0, misses: 0 };
  for (const reply of new Set(words.map(replyOf))) {
    const part = words.filter((word) => replyOf(word) === reply);
    const miss = reply.includes("x") ? 0 : 1;
    const rest = leastCost(part, lives - miss, width, tried + letter);
    cost.lost += rest.lost;
    cost.misses += rest.misses + miss * part.length;
  }
  return cost;
}

function planned(words, lives, settings) {
  const lexicon = lexiconOf(words.map(spell));
  const start = { words: lexicon.all, lives, tried: [] };
  const effort = { work: Infinity, ...settings };
  const plan = lookAhead(lexicon, start, effort);

  const inPlay = { lost: 0, misses: 0 };
  const open = [start];
  for (const position of open) {
    const { length } = position.words;
    if (position.lives > 0 && length > 1) {
      open.push(...outcomesOf(lexicon, position, plan.letterFor(position)));
    } else {
      if (position.lives === 0) inPlay.lost += length;
      inPlay.misses += length * (lives - position.lives);
    }
  }

  const afterFirst = weighLetters(lexicon, start, effort, [0])?.costs[0];
  return { ...plan, inPlay, first: lexicon.alphabet[0], afterFirst };
}

const widths = fc.constantFrom(1, 2, 3, 8);

test("the search loses as few words as its plain twin, and its plan loses just those", () => {
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 3 }), widths, (words, lives, width) => {
      const plan = planned(words, lives, { widths: [width] });
      expect(plan.cost.lost).toBe(leastCost(words, lives, width).lost);
      expect(plan.inPlay.lost).toBe(plan.cost.lost);
      expect(plan.afterFirst.lost).toBe(costAfter(plan.first, words, lives, width).lost);
    }),
  );
});

test("a search that counts misses has as few as its plain twin, and its plan has just those", () => {
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 6 }), widths, (words, lives, width) => {
      const plan = planned(words, lives, { widths: [width], countsMisses: true });
      expect(plan.cost).toEqual(leastCost(words, lives, width));
      expect(plan.inPlay).toEqual(plan.cost);
      expect(plan.afterFirst).toEqual(costAfter(plan.first, words, lives, width));
    }),
    { numRuns: 40 },
  );
});

test("however little work it may do, it is no worse than frequency, and exact only if it is", () => {
  fc.assert(
    fc.property(lists, fc.nat(20_000), (words, work) => {
      const { cost, inPlay, exact } = planned(words, 2, { widths: [1, 2, 8], work });
      expect(inPlay.lost).toBeLessThanOrEqual(leastCost(words, 2, 1).lost);
      expect((cost ?? inPlay).lost).toBe(inPlay.lost);
      expect(!exact || cost.lost === leastCost(words, 2, 8).lost).toBe(true);
    }),
  );
});

test("a line of guesses too long for the stack is not searched", () => {
  const lexicon = lexiconOf(range(600).map((word) => [String.fromCharCode(0x4e00 + word)]));
  const start = { words: lexicon.all, lives: 599, tried: [] };
  expect(lookAhead(lexicon, start, { widths: [1], work: 1e12 }).cost).toBeUndefined();
});
