import { expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { plainText } from "./plain-text.js";

test.each(["1", '"roll"', "roll"])("a listed word can be typed as %s", (line) => {
  expect(plainText(dice).parse(line, {}, 0)).toEqual({ ok: true, value: "roll" });
});

test("a word that is not listed is no move", () => {
  expect(plainText(dice).parse("hold", {}, 0).error).toMatch(/^"hold" is no move/);
});
