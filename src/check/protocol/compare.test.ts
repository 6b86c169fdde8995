import { expect, test } from "vitest";
import { hangman } from "../../games/hangman/game.js";
import { check } from "../index.js";

const hidden = { pattern: "_", guessesLeft: 1, guessed: [] };
const shown = { pattern: "a", guessesLeft: 1, guessed: ["a"], word: "a" };

/** What is held against a master that starts the word "a" rightly, and then gives this answer. */
async function faultIn(letter, answer) {
  const session = {
    ask: ({ type }) => (type === "start" ? { type: "step", view: hidden } : answer),
  };
  const settings = { options: { word: "a", lives: 1 }, moves: [{ letter }] };
  return (await check(hangman, { steps: 2, open: () => session }, settings)).failure;
}

test.each([
  ["leave out its rejection", "", { type: "step", view: hidden }],
  ["name its rejection", "", { type: "step", view: hidden, rejected: "NotOneLetter" }],
  ["add a field to its view", "", { type: "step", view: { ...hidden, mood: "grim" } }],
  ["have null for the secret", "", { type: "step", view: { ...hidden, word: null } }],
  ["leave out its outcome and last view", "a", { type: "done" }],
  ["show the secret at the end", "a", { type: "done", outcome: "won", view: shown }],
  ["have a form that the game allows", "a", { type: "done", view: { ...shown, word: "A" } }],
])("an answer may %s", async (_, letter, answer) => {
  expect(await faultIn(letter, answer)).toBeUndefined();
});

test.each([
  [
    'rejected should be "NotOneLetter", but is "Oops".',
    "",
    { type: "step", view: hidden, rejected: "Oops" },
  ],
  ['view.word should be absent, but is "a".', "", { type: "step", view: { ...hidden, word: "a" } }],
  [`view should be ${JSON.stringify(hidden)}, but is null.`, "", { type: "step", view: null }],
  ['type should be "step", but is "done": the game is not over yet.', "", { type: "done" }],
  ['type should be "done", but is "step": the game is over.', "a", { type: "step", view: shown }],
  ['outcome should be "won", but is "lost".', "a", { type: "done", outcome: "lost", view: shown }],
  [
    "view.guessesLeft should be 1, but is 0.",
    "a",
    { type: "done", outcome: "won", view: { ...shown, guessesLeft: 0 } },
  ],
  [
    'view.word should be "a", but is absent.',
    "a",
    { type: "done", view: { ...shown, word: undefined } },
  ],
])("a wrong answer is told: %s", async (message, letter, answer) => {
  expect(await faultIn(letter, answer)).toMatchObject({ kind: "wrong", message });
});
