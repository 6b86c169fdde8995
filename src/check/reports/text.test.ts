import { expect, test } from "vitest";
import { range } from "../../base/sequences.js";
import { formatReport } from "../index.js";

const rule = (name, status, message) => ({ name, summary: `about ${name}`, status, message });
const coverage = {
  setups: 2,
  exhausted: 1,
  positions: 1200,
  walks: 3,
  longestWalk: 4,
  exhaustive: false,
};
const passed = {
  verdict: "pass",
  game: "toy",
  games: 5,
  steps: 6,
  coverage,
  rules: [rule("basics", "held"), rule("a", "off")],
};
const failure = {
  message: "It is wrong.",
  options: { n: 1 },
  moves: [],
  expected: { type: "done" },
  actual: null,
  rules: ["a"],
  shortest: true,
  stderr: "\n",
};
const failed = (changes, rules = [rule("basics", "unchecked"), rule("a", "failed")]) =>
  formatReport({ ...passed, verdict: "fail", rules, failure: { ...failure, ...changes } });

test("a pass says what was tried, and how each rule fared", () => {
  expect(formatReport(passed)).toBe(`PASS toy: no fault in 6 requests in 5 games.

Searched 2 setups, 1 to the end: every listed move and probe from 1,200 positions.
Walked 3 games at random, the longest of 4 moves.
That is not everything: other setups, positions or histories may hold a fault.

  held         basics  about basics
  off          a       about a`);
});

test.each([
  [{ coverage: { ...coverage, exhaustive: true } }, "That is every position of this setup"],
  [{ coverage: { ...coverage, setups: 0 } }, "Only the given moves were played."],
  [{ verdict: "inconclusive", reason: "Too slow." }, "INCONCLUSIVE toy: Too slow."],
])("a report claims no more than was done: %#", (changes, words) => {
  expect(formatReport({ ...passed, ...changes })).toContain(words);
});

test("a failure shows its earlier games, its moves and both answers", () => {
  const earlier = [{ options: { n: 2 }, moves: [7] }];
  expect(failed({ earlier, moves: [8, 9], actual: { type: "step" }, hint: "Look again." }))
    .toBe(`FAIL toy: It is wrong.

After this game:
  options   {"n":2}
  move 1    7

It goes wrong after 2 moves, and no fewer show it from these options:
  options   {"n":1}
  move 1    8
  move 2    9
  expected  {"type":"done"}
  actual    {"type":"step"}
  rules     a

Hint: Look again.`);
});

test.each([
  [{}, "It goes wrong at the start:"],
  [{ moves: [1], shortest: false }, "It goes wrong after 1 move:"],
  [{}, "actual    no answer"],
  [{ actual: "hello" }, "actual    hello"],
])("a failure with %j reads: %s", (changes, words) => {
  expect(failed(changes)).toContain(words);
});

test("a failure shows the last 15 lines of standard error", () => {
  const stderr = range(20)
    .map((line) => `${line}\r\n`)
    .join("");
  const tail = range(15).map((line) => `  | ${line + 5}`);
  expect(failed({ stderr }).split("standard error:\n")[1]).toBe(tail.join("\n"));
});

test("other failed rules are listed, and all of them where each was judged apart", () => {
  const rules = [rule("basics", "held"), rule("a", "failed"), rule("b", "failed")];
  expect(failed({}, rules)).toMatch(/\n\nAlso failed:\n +failed +b +about b$/);
  expect(failed({}, rules.with(2, rule("b", "failed", "Its own.")))).toMatch(
    /\n\n +held +basics.*\n +failed +a .*\n +failed +b +Its own.$/,
  );
});
