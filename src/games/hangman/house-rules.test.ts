import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { seededRandom } from "../../base/random.js";
import { startMatch } from "../../core/match/match.js";
import { hangman, hangmanWith } from "./game.js";
import { gameStep, showState } from "./step.js";

const guessing = (letters, options) =>
  played(
    hangman,
    { word: "cat", ...options },
    Array.from(letters, (letter) => ({ letter })),
  );
const setupOf = (game, options) => startMatch(game, options).value.header.setup;

test("the usual rules leave no trace, even when they are named", () => {
  expect(JSON.stringify(setupOf(hangman, { word: "cat", malformed: "free" }))).toBe(
    '{"word":"cat","lives":5,"repeats":"judged"}',
  );
});

test.each([undefined, "tr"])(
  "a setup can be stored, and deals to itself: language %s",
  (language) => {
    const game = hangmanWith(["cat", "dog"], language);
    const setup = setupOf(game, { lives: "unlimited", malformed: "costs" });
    expect(setup).toMatchObject({ lives: 1e9, unlimited: true, malformed: "costs" });
    expect(game.setup.parse(setup)).toEqual(setup);
    expect(setupOf(game, setup)).toStrictEqual(setup);
  },
);

test("with unlimited lives the misses are counted, and none loses", () => {
  const { match, view } = guessing(`a${"z".repeat(200)}`, { lives: "unlimited" });
  expect(view).toMatchObject({ pattern: "_a_", misses: 200, guessed: ["z", "a"] });
  expect(showState(match.state)).toContain("You have made 200 misses, and there is no limit.");
  expect(hangman.view(hangman.sample(view, 0, seededRandom(0)), 0)).toEqual(view);
  expect(guessing("uvwxyzcat", { lives: "unlimited" }).outcome).toBe("won");
});

test.each(["", "ca", "cat", "-", "\n"])("%j can cost a life, and is not listed", (input) => {
  const { view } = guessing(["a", input], { malformed: "costs" });
  expect(view).toStrictEqual({ pattern: "_a_", guessesLeft: 4, guessed: ["a"] });
  expect(guessing([input, input], { malformed: "costs", repeats: "free", lives: 2 }).outcome).toBe(
    "lost",
  );
});

test("a malformed guess that costs is called one", () => {
  const state = { word: "cat", guessesLeft: 2, guessed: [], malformed: "costs" };
  expect(gameStep(state, "ca").value.message).toBe("That is not one letter, and counts as a miss.");
});

test("with unlimited lives, hints and bots play on to the win", async () => {
  const game = hangmanWith(["bat", "cat", "hat", "mat", "rat", "sat", "vat", "pat"]);
  const strategies = await game.strategies();
  const options = { word: "vat", lives: "unlimited", malformed: "costs" };
  for (const choose of [
    (view) => strategies.hint(view, 0).value.move,
    (view) => strategies.bots.lookahead().choose(view, 0, seededRandom(0)),
  ]) {
    const moves = [{ letter: "??" }];
    while (!played(game, options, moves).outcome)
      moves.push(await choose(played(game, options, moves).view));
    expect(played(game, options, moves)).toMatchObject({ outcome: "won", view: { misses: 8 } });
  }
});
