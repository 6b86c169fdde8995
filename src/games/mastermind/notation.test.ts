import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../base/sequences.js";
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

const CYRILLIC = range(36).map((peg) => "ж".repeat(98) + (peg + 10));
const TWO_OF_THEM = `${CYRILLIC[0]}, ${CYRILLIC[1]}`;
const TOO_MANY = "That is more than 100 pegs. Type one for each place in the code.";
const COLOURS = "The pegs are Red, Green, Blue, Yellow, Purple, Orange.";

test.each([
  [
    "65,000 letters",
    "z".repeat(65_000),
    CYRILLIC,
    `"${"z".repeat(59)}… is not a peg. The pegs are ${TWO_OF_THEM} and 34 more.`,
  ],
  [
    "20,000 ambiguous words",
    "ж ".repeat(20_000),
    CYRILLIC,
    `"ж" could be ${TWO_OF_THEM} or 34 more. Type more of it.`,
  ],
  [
    "65,000 initials",
    "r".repeat(65_000),
    palette(6),
    `"${"r".repeat(59)}… is not a peg. ${COLOURS}`,
  ],
  ["32,000 words", "r ".repeat(32_000), palette(6), TOO_MANY],
  ["32,000 names with commas", "r,".repeat(32_000), palette(6), TOO_MANY],
  [
    "32,000 accents",
    "\u0301".repeat(16_000) + "\u0316".repeat(16_000),
    palette(6),
    `"${"\u0301".repeat(59)}… is not a peg. ${COLOURS}`,
  ],
])("a line of %s is refused briefly, and little of it is compared", (_, line, pegs, message) => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const { error } = parseCode(line, pegs, 4);
  const compared = normalize.mock.contexts.join("").length;
  expect(error).toBe(message);
  expect(compared).toBeLessThan(pegs.join("").length + 1000);
});

test("a line may be of any length, as long as it has few pegs", () => {
  const [gap, zeros] = [" ,".repeat(15_000), "0".repeat(30_000)];
  expect(parseCode(`r${gap}${zeros}2`, palette(6), 2).value).toEqual(["Red", "Green"]);
  expect(parseCode("r".repeat(100), palette(6), 4).value).toHaveLength(100);
});

test("the longest names are read however their accents are spelt", () => {
  // This letter is four characters when it is decomposed, which is the most that any is.
  const pegs = ["ᾂ".repeat(100), "b"];
  const line = `${pegs[0].normalize("NFD")} `.repeat(16);
  expect(parseCode(line, pegs, 16).value).toEqual(range(16).map(() => pegs[0]));
});
