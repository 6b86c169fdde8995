import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { hangman } from "./game.js";
import { solve, STRATEGIES } from "./solver/index.js";
import { viewOf } from "./state.js";
import { strategiesFor } from "./strategies.js";
import { BUILT_IN_WORDS } from "./words.js";

const small = strategiesFor(["bat", "cat", "hat", "cot", "dog", "horse"]);
const seen = (word, guessed, guessesLeft = 5) =>
  viewOf({ word, guessed: guessed.split("").toReversed(), guessesLeft });

/** Plays through the real rules, which refuse a repeated letter, after someone else's opening. */
function wins(bot, options, opening = []) {
  let match = startMatch(hangman, { ...options, repeats: "free" }).value;
  while (hangman.status(match.state).toMove) {
    const view = hangman.view(match.state, 0);
    const move = opening[match.version] ?? bot.choose(view, 0, seededRandom(0));
    match = applyMove(hangman, match, 0, move).value;
  }
  return hangman.status(match.state).outcomes[0] === "won";
}

function scoreInPlay(words, strategy, lives) {
  const strategies = strategiesFor(words);
  const bot = strategies.bots[strategy]();
  const dealt = strategies.secrets({ lives });
  return { words: dealt.count, won: [...dealt.all()].filter((each) => wins(bot, each)).length };
}

test.each(STRATEGIES)("the %s bot wins the built-in words that solve says", (strategy) => {
  const score = solve(BUILT_IN_WORDS, { strategy, lives: 3 });
  expect(scoreInPlay(BUILT_IN_WORDS, strategy, 3)).toEqual(score);
});

test("bots and solve agree in any script, with shown characters and repeated words", () => {
  const unit = fc.constantFrom(..."a A b é e\u0301 σ ς İ ß कि 𝒳 👍🏽 7 - '".split(" "));
  const word = fc.string({ unit, minLength: 1, maxLength: 3 });
  const list = fc.array(word, { maxLength: 30, size: "max" });
  const lives = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(list, fc.constantFrom(...STRATEGIES), lives, (words, strategy, n) => {
      expect(scoreInPlay(words, strategy, n)).toEqual(solve(words, { strategy, lives: n }));
    }),
    { numRuns: 30 },
  );
});

test("words may differ only in their hundredth place", () => {
  const words = ["ab", "ba", "bb"].map((end) => "a".repeat(98) + end);
  expect(scoreInPlay(words, "lookahead", 1)).toEqual({ words: 3, won: 3 });
});

test.each(STRATEGIES)("the %s bot takes over a match, and plays unlisted words", (strategy) => {
  const listed = BUILT_IN_WORDS.filter((_, index) => index % 20 !== 0);
  const unlisted = BUILT_IN_WORDS.filter((_, index) => index % 20 === 0);
  const bot = strategiesFor(listed).bots[strategy]();
  expect(wins(bot, { word: listed[0] }, [{ letter: "z" }, { letter: "r" }])).toBe(true);
  const won = unlisted.filter((word) => wins(bot, { word, lives: 10 }));
  expect(won.length).toBeGreaterThan(unlisted.length / 3);
  expect(wins(strategiesFor([]).bots[strategy](), { word: "naïve", lives: 60 })).toBe(true);
});

test("a hint says how many of the words that fit have its letter", () => {
  expect(small.hint(seen("cat", ""), 0).value).toEqual({
    move: { letter: "t" },
    reason: "is in 4 of the 5 words that fit",
    exact: true,
  });
  expect(small.hint(seen("dog", "t"), 0).value.reason).toBe("is in the only word that fits");
  expect(small.hint(seen("cat", "cat"), 0).error).toBe("The match is over.");
});

test("where no word fits, a hint follows the list's spelling", () => {
  const { move, exact } = strategiesFor(BUILT_IN_WORDS).hint(seen("qux", "qx"), 0).value;
  expect([move.letter, exact]).toEqual(["u", false]);
});

test("a huge list is sampled evenly, and the answer says so", () => {
  const words = range(8000).map((index) =>
    `${index % 2 ? "a" : "b-"}${index + 1e4}`.padEnd(99, "z"),
  );
  const strategies = strategiesFor(words);
  const view = seen(words[0], "");
  expect(strategies.hint(view, 0).value).toMatchObject({
    exact: false,
    reason: expect.stringMatching("sampled"),
  });
  expect(strategies.remaining(view, 0).exact).toBe(false);
  expect(strategies.remaining(view, 0).amount / 4000).toBeCloseTo(1, 1);
});

test.each([
  ["", "t", 1, true, "is in 4 of the 5 words that fit"],
  // One more miss in five words is too little to be a mistake.
  ["", "C", 5, true, "is in 2 of the 5 words that fit"],
  [
    "",
    "D",
    5,
    false,
    "is in 1 of the 5 words that fit and wins as many, but expects 1.6 misses, where the best expects 1.0",
  ],
  [
    "t",
    "b",
    2,
    false,
    "is in 1 of the 4 words that fit and goes on to win 2, where the best wins 3",
  ],
  ["", "z", 5, false, "is in 0 of the 5 words that fit, so it wastes a move"],
  ["t", "t", 5, false, "was tried already"],
  ["", "ab", 5, false, "is not one letter"],
])(
  "after %j, %j with %d lives is set beside the best",
  (guessed, letter, lives, isBest, comment) => {
    const appraisal = small.appraise(seen("cat", guessed, lives), 0, { letter });
    expect(appraisal).toMatchObject({ isBest, comment, exact: true });
  },
);

/** The misses in all with best play after a letter, by plain recursion, where lives never run out. */
function missesAfter(letter, words, tried) {
  const replyOf = (word) => word.replace(/./g, (each) => (each === letter ? each : "_"));
  let misses = words.filter((word) => !word.includes(letter)).length;
  for (const reply of new Set(words.map(replyOf))) {
    const part = words.filter((word) => replyOf(word) === reply);
    if (part.length > 1) misses += fewestMisses(part, tried + letter);
  }
  return misses;
}

const knownMisses = new Map();

function fewestMisses(words, tried) {
  const letters = [...new Set(words.join(""))].filter((letter) => !tried.includes(letter));
  const key = `${words} ${letters}`;
  if (!knownMisses.has(key)) {
    knownMisses.set(key, Math.min(...letters.map((letter) => missesAfter(letter, words, tried))));
  }
  return knownMisses.get(key);
}

test.each([
  ["", "q", 7],
  ["q", "x", 6],
  ["qx", "j", 5],
])("with lives to spare, after %j, %j is a mistake for its misses", (guessed, letter, fit) => {
  const list = ["quit", "oxen", "jury", "bean", "real", "tide", "nose"];
  const strategies = strategiesFor(list);
  const view = seen("real", guessed, 10 - guessed.length);
  const words = list.slice(guessed.length);
  const fewest = fewestMisses(words, guessed);
  const [played, best] = [missesAfter(letter, words, guessed), fewest].map((misses) =>
    (misses / fit).toFixed(1),
  );
  expect(missesAfter("e", words, guessed)).toBe(fewest);
  expect(strategies.hint(view, 0).value.move).toEqual({ letter: "e" });
  expect(strategies.appraise(view, 0, { letter })).toEqual({
    best: { letter: "e" },
    isBest: false,
    comment: `is in 1 of the ${fit} words that fit and wins as many, but expects ${played} misses, where the best expects ${best}`,
    exact: true,
  });
});

test("of letters that win every word, the hint expects fewest misses, though another is commoner", () => {
  // "a" hits four words and cannot tell them apart. "b" hits three, and tells all of them apart.
  const words = ["abc", "aeb", "ade", "afg", "bhe"];
  const { letter } = strategiesFor(words).hint(seen("abc", "", 10), 0).value.move;
  expect(missesAfter(letter, words, "")).toBe(fewestMisses(words, ""));
  expect(missesAfter("a", words, "")).toBeGreaterThan(fewestMisses(words, ""));
});

test("an appraisal's best is the hint, whatever was played", () => {
  const letters = fc.constantFrom(..."abcdefgh".split(""));
  const word = fc.string({ unit: letters, minLength: 4, maxLength: 4 });
  const list = fc.array(word, { minLength: 1, maxLength: 60, size: "max" });
  const guesses = fc.uniqueArray(letters, { maxLength: 3 });
  const lives = fc.integer({ min: 1, max: 10 });
  fc.assert(
    fc.property(list, guesses, lives, letters, (words, guessed, left, letter) => {
      const strategies = strategiesFor(words);
      const view = seen(words[0], guessed.join(""), left);
      const hinted = strategies.hint(view, 0).value?.move;
      expect(strategies.appraise(view, 0, { letter }).best).toEqual(hinted);
      expect(hinted === undefined || strategies.appraise(view, 0, hinted).isBest).toBe(true);
    }),
    { seed: 1 },
  );
});

test("where the search is cut short, an appraisal's best is still the hint", () => {
  const strategies = strategiesFor(BUILT_IN_WORDS);
  const view = seen("garden", "", 10);
  const { move, exact } = strategies.hint(view, 0).value;
  expect(exact).toBe(false);
  expect(strategies.appraise(view, 0, { letter: "q" })).toMatchObject({
    best: move,
    isBest: false,
  });
});

test.each([
  ["no listed word fits", seen("zebra", "z")],
  ["the match is over", seen("cat", "cat")],
])("a move is not judged where %s", (_, view) => {
  const { best, isBest, unjudged } = small.appraise(view, 0, { letter: "e" });
  expect([best, isBest, unjudged]).toEqual([undefined, false, true]);
});

test("what remains is the words that fit, to the last view", () => {
  expect(small.remaining(seen("cat", "a"), 0)).toEqual({ amount: 3, unit: "words", exact: true });
  expect(small.remaining(seen("cat", "cat"), 0).amount).toBe(1);
  expect(small.remaining(seen("zebra", "z"), 0)).toBeUndefined();
});

test("a given word is the only secret", () => {
  const options = { word: "zebra", lives: 2, repeats: "miss" };
  expect([...small.secrets(options).all()]).toEqual([options]);
});
