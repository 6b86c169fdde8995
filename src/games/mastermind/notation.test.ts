import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCode, parseCode } from "./notation.js";
import { palette } from "./palette.js";

test.each(["Red Red Green Green", "red,RED, gre g", "rrgg", "RR gg", "1122", "1 1 2 2"])(
  "%j is a guess",
  (line) => {
    expect(parseCode(line, palette(6), 4).value).toEqual(["Red", "Red", "Green", "Green"]);
  },
);

test("digits are names before they are peg numbers", () => {
  expect(parseCode("2205", "0123456789".split(""), 4).value).toEqual(["2", "2", "0", "5"]);
  expect(parseCode("1", ["5", "6"], 1).error).toBe('"1" is not a peg. The pegs are 5, 6.');
});

test("the code's length settles a line that reads two ways", () => {
  expect(parseCode("12", palette(12), 1).value).toEqual(["12"]);
  expect(parseCode("12", palette(12), 2).value).toEqual(["Red", "Green"]);
});

test("a whole name is not a prefix of another", () => {
  expect(parseCode("blue", ["Blue", "Blueberry"], 1).value).toEqual(["Blue"]);
});

test.each([
  ["bl r", '"bl" could be Blue or Black. Type more of it.'],
  ["pink", '"pink" is not a peg. The pegs are Red, Blue, Black.'],
  ["4", '"4" is not a peg. The pegs are Red, Blue, Black.'],
  ["", "Type some pegs. They are Red, Blue, Black."],
])("%j says what would be right", (line, message) => {
  expect(parseCode(line, ["Red", "Blue", "Black"], 2).error).toBe(message);
});

test("a written code reads back, whatever the pegs are called", () => {
  const names = fc.constantFrom(
    "a",
    "A",
    "ab",
    "b",
    "a b",
    "1",
    "2",
    "12",
    "0",
    "Light Blue",
    "Light",
    "é",
    "🔴",
  );
  const cases = fc
    .uniqueArray(names, { minLength: 1 })
    .chain((pegs) =>
      fc.tuple(
        fc.constant(pegs),
        fc.array(fc.constantFrom(...pegs), { minLength: 1, maxLength: 4 }),
      ),
    );
  fc.assert(
    fc.property(cases, ([pegs, code]) => {
      expect(parseCode(formatCode(code), pegs, code.length).value).toEqual(code);
    }),
    { numRuns: 2000 },
  );
});

test("a number counts pegs only where it is all digits, and no peg has another for its name", () => {
  expect(parseCode("1", ["a2", "2b"], 1).value).toEqual(["a2"]);
  expect(parseCode("11", [...palette(10), "Umber"], 1).value).toEqual(["Umber"]);
  expect(parseCode("1", ["Red", "17"], 1).value).toEqual(["17"]);
  expect(parseCode("0x1", palette(6), 1).ok).toBe(false);
});

test("a code is written with commas only where a name has a space", () => {
  expect([formatCode(["Red", "Blue"]), formatCode(["Dark red", "Blue"])]).toEqual([
    "Red Blue",
    "Dark red, Blue",
  ]);
});
