import { expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { plainText } from "./plain-text.js";

test.each(["1", '"roll"', "roll"])("a listed word can be typed as %s", (line) => {
  expect(plainText(dice).parse(line, {}, 0)).toEqual({ ok: true, value: "roll" });
});

test("a word that is not listed is no move", () => {
  expect(plainText(dice).parse("hold", {}, 0).error).toMatch(/^"hold" is no move/);
});

test.each([
  [["roll"], "Type 1, or JSON."],
  [["roll", "hold"], "Type a number from 1 to 2, or JSON."],
])("a refusal says which numbers stand for %j", (moves, advice) => {
  expect(plainText({ ...dice, moves: () => moves }).parse("7", {}, 0).error).toContain(advice);
});
