import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { hangman, hangmanWith } from "./game.js";

const TURKISH = ["IŞIK", "İZMİR", "ILIK", "KİLİT"];
const guessing = (word, letters, language) =>
  played(
    hangman,
    { word, language },
    Array.from(letters, (letter) => ({ letter })),
  );

test.each([
  ["IŞIK", "ı", "ı_ı_", 5],
  ["IŞIK", "I", "ı_ı_", 5],
  ["IŞIK", "iİ", "____", 3],
  ["İZMİR", "i", "i__i_", 5],
  ["I\u0307ZMI\u0307R", "İ", "i__i_", 5],
  ["İZMİR", "I", "_____", 4],
])("in Turkish, %s with %s shows %s", (word, letters, pattern, guessesLeft) => {
  expect(guessing(word, letters, "tr").view).toMatchObject({
    pattern,
    guessesLeft,
    language: "tr",
  });
});

test("without a language, I is the capital of i, and nothing of a language is stored", () => {
  expect(guessing("INDIA", "i").view.pattern).toBe("i__i_");
  expect(startMatch(hangman, { word: "INDIA" }).value.header.setup).toStrictEqual({
    word: "INDIA",
    lives: 5,
    repeats: "judged",
  });
});

test("the moves that are listed have the Turkish letters", () => {
  const moves = hangman.moves(guessing("IŞIK", "ş", "tr").view, 0);
  expect(moves.slice(26).map(({ letter }) => letter)).toEqual(["ç", "ğ", "ı", "ö", "ü"]);
});

test.each(TURKISH)("hints and bots win %s from a list in capitals", async (word) => {
  const game = hangmanWith(TURKISH, "tr");
  const strategies = await game.strategies();
  const players = [
    { choose: (view) => strategies.hint(view, 0).value.move },
    strategies.bots.frequency(),
    strategies.bots.lookahead(),
  ];
  for (const player of players) {
    let match = startMatch(game, { word, lives: 2 }).value;
    while (game.status(match.state).toMove)
      match = applyMove(game, match, 0, player.choose(game.view(match.state, 0))).value;
    expect(game.status(match.state)).toEqual({ outcomes: ["won"] });
  }
});

test("a Turkish game keeps the laws", async () => {
  expect(await testGame(hangmanWith(TURKISH, "tr"), { games: 20 })).toMatchObject({
    verdict: "pass",
  });
});
