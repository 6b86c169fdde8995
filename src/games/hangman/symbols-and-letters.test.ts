import { describe, expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { hangman, hangmanWith } from "./game.js";
import { solve } from "./solver/index.js";
import { showState } from "./step.js";

const SHOWN = { symbols: "shown" };
const ANNOUNCED = { otherLetters: "announced" };
const BOTH = { ...SHOWN, ...ANNOUNCED };
const WORDS = ["cafe", "café", "cape", "care", "caf!", "r2d2", "c3po", "hi!", "hi?", "ho!", "süß"];

const guessing = (letters, options, game = hangman) =>
  played(
    game,
    options,
    Array.from(letters, (letter) => ({ letter })),
  );

test("the usual rules leave no trace in a setup or a view, even when they are named", () => {
  const { match, view } = guessing("7", { word: "é!", symbols: "guessed", otherLetters: "secret" });
  expect(JSON.stringify(match.header.setup)).toBe('{"word":"é!","lives":5,"repeats":"judged"}');
  expect(JSON.stringify(view)).toBe('{"pattern":"__","guessesLeft":4,"guessed":["7"]}');
});

test("a setup with both house rules deals to itself", () => {
  const { setup } = startMatch(hangman, BOTH).value.header;
  expect(hangman.setup.parse(setup)).toMatchObject(BOTH);
  expect(startMatch(hangman, setup).value.header.setup).toStrictEqual(setup);
});

describe("where symbols are shown", () => {
  test("all that is no letter is there from the start, and the letters alone win", () => {
    const options = { word: "R2-d2 é! 🎂", ...SHOWN };
    expect(guessing("", options).view.pattern).toBe("_2-_2 _! 🎂");
    expect(guessing("rdé", options).outcome).toBe("won");
  });

  test.each(["7", "?", "!", "_", "🎂", "ab"])(
    "%s is refused, or costs a life if malformed does",
    (letter) => {
      const { state } = guessing("", { word: "hi!", ...SHOWN }).match;
      expect(hangman.decide(state, { letter }, 0).error).toEqual({
        code: "NotOneLetter",
        message: `Guess one letter, not "${letter}".`,
      });
      const { view } = guessing([letter], { word: "hi!", ...SHOWN, malformed: "costs" });
      expect(view).toMatchObject({ guessesLeft: 4, guessed: [] });
    },
  );
});

describe("where other letters are announced", () => {
  test.each([
    [{ word: "Café" }, true],
    [{ word: "cafe\u0301" }, true],
    [{ word: "x-ray" }, false],
    [{ word: "hi!" }, true],
    [{ word: "hi!", ...SHOWN }, false],
    [{ word: "IŞIK", language: "tr" }, false],
    [{ word: "kâr", language: "tr" }, true],
  ])("the view and the terminal tell whether %j has one: %s", (options, has) => {
    const { match, view } = guessing("", { ...options, ...ANNOUNCED });
    expect(view.hasOtherLetters).toBe(has);
    expect(showState(match.state).includes("The word has a letter outside")).toBe(has);
  });

  test("a hint weighs only the words that agree", async () => {
    const game = hangmanWith(WORDS);
    const strategies = await game.strategies();
    expect(
      strategies.hint(guessing("ca", { word: "café", ...BOTH }, game).view, 0).value.reason,
    ).toBe("is in the only word that fits");
  });

  test("with one blank left of an unlisted word, the hint is such a letter", async () => {
    const strategies = await hangman.strategies();
    expect(
      strategies.hint(guessing("caf", { word: "café", ...BOTH }).view, 0).value.move.letter,
    ).toBe("é");
  });
});

describe.each([SHOWN, ANNOUNCED, BOTH])("under %j", (rules) => {
  const game = hangmanWith(WORDS);

  test.each([{}, { word: "né 2 fois!" }])("the laws hold: %j", async (word) => {
    const { failure } = await testGame(game, { options: { ...word, ...rules }, matches: 20 });
    expect(failure).toBeUndefined();
  });

  test.each(["café", "hi!", "naïve?", "top 10"])(
    "a sample and a disguise of %s give its view",
    (word) => {
      for (const letters of ["", "a", "éï"]) {
        const { match, view } = guessing(letters, { word, ...rules }, game);
        for (const random of range(10).map((seed) => seededRandom(seed))) {
          expect(game.view(game.sample(view, 0, random), 0)).toStrictEqual(view);
          expect(game.view(game.disguise(match.state, 0, random), 0)).toStrictEqual(view);
        }
      }
    },
  );

  test.each(["frequency", "lookahead"])(
    "%s wins as many words as the solver counts",
    async (strategy) => {
      const bot = (await game.strategies()).bots[strategy]();
      let won = 0;
      for (const word of WORDS) {
        const letters = [];
        const now = () => guessing(letters, { word, lives: 1, ...rules }, game);
        while (!now().outcome) letters.push(bot.choose(now().view, 0, seededRandom(0)).letter);
        if (now().outcome === "won") won++;
      }
      expect(won).toBe(solve(WORDS, { strategy, lives: 1, ...rules }).won);
    },
  );
});
