import { expect, test } from "vitest";
import { hangman } from "../games/hangman/index.js";
import { jugs } from "../games/jugs/index.js";
import { mastermind } from "../games/mastermind/index.js";
import { faultInGame } from "./game-shape.js";

test.each([jugs, hangman, mastermind])("$name, with all its capabilities, is a game", (game) => {
  expect(faultInGame(game)).toBeUndefined();
});

test("a member at fault is named", () => {
  expect(faultInGame({ ...jugs, text: { ...jugs.text, intro: 1 } })).toBe(
    "The game's text.intro must be text, not 1.",
  );
});
