import { describe, expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { hangman, hangmanWith } from "./game.js";
import { faultInWord } from "./letters.js";
import { BUILT_IN_WORDS } from "./words.js";

const guessing = (word, letters, options) =>
  played(
    hangman,
    { word, ...options },
    Array.from(letters, (letter) => ({ letter })),
  );
const refusal = ({ match }, letter) => applyMove(hangman, match, 0, { letter }).error;

test("the view has the pattern, the guesses left and the letters, newest first", () => {
  expect(guessing("wristwatch", "earw").view).toStrictEqual({
    pattern: "wr___wa___",
    guessesLeft: 4,
    guessed: ["w", "r", "a", "e"],
  });
});

test("the word is added once the game is over", () => {
  expect(guessing("Cat", "vwxyz")).toMatchObject({
    outcome: "lost",
    view: { guessesLeft: 0, word: "cat" },
  });
  expect(guessing("cat", "wxyztac")).toMatchObject({
    outcome: "won",
    view: { guessesLeft: 1, word: "cat" },
  });
});

test.each([
  ["Capricorn", "c", "c____c___", undefined],
  ["capricorn", "C", "c____c___", undefined],
  ["loot", "lo", "loo_", undefined],
  ["harm", "hhhh", "h___", undefined],
  ["bär", "bär", "bär", "won"],
  ["bär", "a", "___", undefined],
  ["ba\u0308r", "Ä", "_ä_", undefined],
  ["bär", ["a\u0308"], "_ä_", undefined],
  ["x-ray", "", "_-___", undefined],
  ["it’s o'clock", "itsoclk", "it’s o'clock", "won"],
  ["ΟΔΟΣ", "οδσ", "οδος", "won"],
  ["σοφός", "ς", "σ___ς", undefined],
  ["İzmir", "i", "i__i_", undefined],
  ["Straße", "s", "s_____", undefined],
  ["a👨‍👩‍👧", ["👨‍👩‍👧"], "_👨‍👩‍👧", undefined],
])("%s with %j shows %s", (word, letters, pattern, outcome) => {
  expect(guessing(word, letters)).toMatchObject({ view: { pattern }, outcome });
});

test.each([
  "",
  "yy",
  " ",
  "-",
  "'",
  "a ",
  "\u001b",
  "\u200b",
  "\u200d",
  "\u0301",
  "é".repeat(1_000_000),
])("input %# is not one letter", (input) => {
  expect(refusal(guessing("x-ray", ""), input)).toEqual({
    code: "NotOneLetter",
    message: `Illegal input: ${input}`,
  });
});

describe("repeats", () => {
  test("judged: z twice costs two guesses, a hit twice costs none, and each is listed once", () => {
    expect(guessing("cat", "zczc").view).toMatchObject({ guessesLeft: 3, guessed: ["c", "z"] });
  });

  test("free: z twice costs one guess", () => {
    const once = guessing("cat", "z", { repeats: "free" });
    expect(once.view.guessesLeft).toBe(4);
    expect(refusal(once, "Z")).toEqual({
      code: "AlreadyGuessed",
      message: "You already tried that letter.",
    });
  });

  test("miss: any repeat costs a guess", () => {
    expect(guessing("cat", "cczz", { repeats: "miss" }).view).toMatchObject({
      pattern: "c__",
      guessesLeft: 2,
    });
  });
});

test.each([
  [{ word: "" }, "must have a letter"],
  [{ word: "- '" }, "must have a letter"],
  [{ word: "a_b" }, 'must not hold "_"'],
  [{ word: "a".repeat(101) }, "at most 100 characters"],
  [{ word: "a\u001b[2J" }, "control"],
  [{ lives: 0 }, "lives must be 1 or more, not 0."],
  [{ repeats: "never" }, 'options.repeats must be "judged", "free" or "miss", not "never".'],
])("refused options: %j", (options, message) => {
  expect(startMatch(hangman, options).error.message).toContain(message);
});

test("a word's length is counted in characters as a person sees them", () => {
  expect(guessing("a\u0308".repeat(100), "").view.pattern).toHaveLength(100);
});

test("without a word, one is drawn from the game's list", () => {
  const drawn = [1, 2, 3, 4, 5, 6].map(
    (seed) => played(hangmanWith(["a", "b"]), {}, [], seed).header.setup.word,
  );
  expect(new Set(drawn)).toEqual(new Set(["a", "b"]));
  expect(startMatch(hangmanWith([]), {}).error.message).toContain("no list");
});

test("there is still a move to list when a to z are used up", () => {
  const { view } = guessing("aß", "abcdefghijklmnopqrstuvwxyz", { lives: 30 });
  expect([...hangman.moves(view, 0)]).toContainEqual({ letter: "ß" });
});

test("the built-in list has over a thousand different words", () => {
  expect(new Set(BUILT_IN_WORDS).size).toBeGreaterThan(1000);
  expect(BUILT_IN_WORDS.filter((word) => faultInWord(word) !== undefined)).toEqual([]);
});

test("one life is enough, and a word that is given needs no list", () => {
  expect(guessing("a", "b", { lives: 1 }).outcome).toBe("lost");
  expect(startMatch(hangmanWith([]), { word: "a" }).ok).toBe(true);
});

test("the listed moves are what is left of a to z, and then other small letters", () => {
  const listed = (guessed) =>
    Array.from(hangman.moves({ guessed }, 0), ({ letter }) => letter).join("");
  expect(listed(["b", "y"])).toBe("acdefghijklmnopqrstuvwxz");
  expect(listed("àabcdefghijklmnopqrstuvwxyz".split(""))).toBe("ßáâãäåæçèéêëìíîïðñòóôõöøùú");
});

test("a view and its moves read the guesses a few times, not once for each letter", () => {
  const letters = Array.from({ length: 5000 }, (_, index) => String.fromCodePoint(97 + index));
  let reads = 0;
  const guessed = new Proxy(letters, { get: (list, key) => (reads++, list[key]) });
  const view = hangman.view({ word: `${"字".repeat(99)}a`, guessesLeft: 5, guessed }, 0);
  expect(view.pattern).toBe(`${"_".repeat(99)}a`);
  expect(hangman.moves(view, 0)).toHaveLength(26);
  expect(reads).toBeLessThan(20 * letters.length);
});
