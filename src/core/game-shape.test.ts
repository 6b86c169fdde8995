import { expect, test } from "vitest";
import { hangman } from "../games/hangman/index.js";
import { jugs } from "../games/jugs/index.js";
import { mastermind } from "../games/mastermind/index.js";
import { faultInGame } from "./game-shape.js";

test.each([jugs, hangman, mastermind])("$name, with all its capabilities, is a game", (game) => {
  expect(faultInGame(game)).toBeUndefined();
});

test.each([
  [{ text: { ...jugs.text, intro: 1 } }, "text.intro must be text, not 1."],
  [{ name: "My game" }, "name must be up to 64 lower-case letters"],
  [{ name: "my/game" }, "name must be up to 64 lower-case letters"],
  [{ name: 7 }, "name must be up to 64 lower-case letters"],
  [{ view: {} }, "view must be a function, not another kind of object."],
  [{ decide: undefined }, "decide is missing: it must be a function."],
  [{ move: { _zod: {} } }, "move must be a schema of zod 4"],
  [{ undo: () => true }, "undo must be true or false, not a function."],
  [{ veiw: () => 0 }, 'no member "veiw"'],
  [{ step: () => 0 }, "defineStepGame"],
])("a game with %o is told: %s", (members, fault) => {
  expect(faultInGame({ ...jugs, ...members })).toContain(fault);
});
