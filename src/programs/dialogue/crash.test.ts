import { expect, test } from "vitest";
import { crashIn } from "./crash.js";

test.each([
  [['  File "game.py", line 3', "    if x", "        ^", "SyntaxError: expected a colon"], 3],
  [["game: Prelude.!!: negative index"], 0],
  [["Illegal division by zero at game.pl line 5."], 0],
  [
    ['Exception in thread "main" java.util.NoSuchElementException', "\tat Game.main(Game.java:5)"],
    0,
  ],
])("the cause is named in %j", (lines, cause) => {
  expect(crashIn({ status: 1 }, lines).message).toBe(
    `The program exited with status 1, after ${lines[cause]}`,
  );
});

test.each([
  [1, []],
  [1, ["Thanks for playing!"]],
  [0, ["Error: too low"]],
])("status %i after %j is no crash", (status, lines) => {
  expect(crashIn({ status }, lines)).toBeUndefined();
});
