import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { seededRandom } from "../../base/random.js";
import { flatten } from "../../base/styled.js";
import { opened } from "../../base/word-list/read-words.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { fiveLetters as game, fiveLettersWith } from "./game.js";
import { faultIn, marksFor } from "./rules.js";
import { WORDS } from "./words.js";

const guessing = (options, ...guesses) =>
  played(
    game,
    { word: "crane", ...options },
    guesses.map((guess) => ({ guess })),
  );

test.each([
  ["crane", "crane", "ccccc"],
  ["crane", "nacre", "ppppc"],
  ["abbey", "babes", "ppcca"],
  ["crane", "eerie", "aapac"],
  ["those", "geese", "aaacc"],
  ["erase", "speed", "pappa"],
  ["abide", "speed", "aapap"],
])("for the word %s, %s is marked %s", (word, guess, initials) => {
  expect(
    marksFor(word, guess)
      .map((mark) => mark[0])
      .join(""),
  ).toBe(initials);
});

test("either case is taken, and the word stays hidden", () => {
  expect(guessing({ word: "CRANE" }, "Cream").view).toStrictEqual({
    guesses: [{ guess: "cream", marks: ["correct", "correct", "present", "present", "absent"] }],
    used: 1,
    left: 5,
  });
});

test("the last attempt wins or loses, and then the word is shown", () => {
  const view = { left: 0, word: "crane" };
  expect(guessing({ attempts: 1 }, "CRANE")).toMatchObject({ outcome: "won", view });
  expect(guessing({ attempts: 1 }, "cream")).toMatchObject({ outcome: "lost", view });
  expect(guessing({ attempts: "unlimited" }, ...WORDS.slice(0, 7)).outcome).toBeUndefined();
});

test("giving up shows the word", () => {
  expect(game.reveal(guessing({}).match.state, 0).word).toBe("crane");
});

test.each([
  ["four", "WrongLength"],
  ["sixsix", "WrongLength"],
  ["ab1de", "NotLetters"],
  ["naïve", "NotLetters"],
  ["zzzzz", "NotAWord"],
])("%s is refused with %s, or else costs an attempt", (guess, code) => {
  expect(applyMove(game, guessing({ dictionary: true }).match, 0, { guess }).error.code).toBe(code);
  const { match, view } = guessing({ dictionary: true, malformed: "costs" }, guess);
  expect(faultIn(match.state, { guess }).code).toBe(code);
  expect(view).toMatchObject({ guesses: [], used: 1, left: 5 });
});

test("a guess need not be listed without a dictionary, or if it is the word", () => {
  expect(guessing({}, "zzzzz").view.guesses).toHaveLength(1);
  expect(guessing({ word: "zzzzz", dictionary: true }, "zzzzz").outcome).toBe("won");
});

test.each(["four", "ab1de", ""])("the word %j is refused", (word) => {
  expect(startMatch(game, { word }).error.code).toBe("InvalidOptions");
});

test("a file's five-letter words replace the list everywhere", () => {
  const warnings = [];
  const file = { name: "list", text: "Xyzzy\ncat\nxyzzy\n", warn: (each) => warnings.push(each) };
  const own = { ...game, ...game.file.load(opened(file)).value };
  const { match, view, header } = played(own, { dictionary: true }, []);
  expect(header.setup.word).toBe("xyzzy");
  expect(own.moves(view, 0)).toEqual([{ guess: "xyzzy" }]);
  expect(own.sample(view, 0, seededRandom(1)).word).toBe("xyzzy");
  expect(applyMove(own, match, 0, { guess: "crane" }).error.code).toBe("NotAWord");
  expect(warnings).toEqual([expect.stringContaining("1 entry skipped")]);
});

test("a list of your own must have words, all of five letters", () => {
  expect(() => fiveLettersWith([])).toThrow("at least one word");
  expect(() => fiveLettersWith(["crane", "cat"])).toThrow('"cat" is not five letters');
});

test("the built-in list has over 1,500 different words", () => {
  expect(new Set(WORDS).size).toBe(WORDS.length);
  expect(WORDS.length).toBeGreaterThan(1500);
  expect(WORDS.filter((word) => !/^[a-z]{5}$/.test(word))).toEqual([]);
});

test("the marks read without colour", () => {
  expect(flatten(game.text.render(guessing({}, "cream").view, 0)).split("\n")).toEqual([
    " [C] [R] (E) (A)  M ",
    "",
    "Not tried: BDFGHIJKLNOPQSTUVWXYZ",
    "You have 5 attempts left.",
  ]);
});

test.each([undefined, { word: "qxqzj", attempts: 20, dictionary: true, malformed: "costs" }])(
  "it obeys the laws of a game, also with a word that is not listed: %j",
  async (options) => {
    expect((await testGame(game, { options, matches: 5, maxMoves: 20 })).verdict).toBe("pass");
  },
);
