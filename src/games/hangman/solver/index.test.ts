import { expect, test } from "vitest";
import { BUILT_IN_WORDS } from "../words.js";
import { solve, STRATEGIES } from "./index.js";

test("of words that differ in one letter, each life wins one", () => {
  const rhymes = ["bill", "dill", "fill", "gill", "hill", "kill", "Kill"];
  for (const strategy of STRATEGIES) {
    expect(solve(rhymes, { strategy, lives: 4 })).toEqual({ words: 6, won: 4 });
  }
});

test("lookahead wins more of the built-in words than frequency", () => {
  const won = (strategy) => solve(BUILT_IN_WORDS, { strategy, lives: 3 }).won;
  expect(won("lookahead")).toBeGreaterThan(won("frequency"));
});

test("with a life for every letter, every word is won, and progress ends at the last", () => {
  const reports = [];
  const onProgress = (done, total) => reports.push([done, total]);
  const { words, won } = solve(BUILT_IN_WORDS, { strategy: "lookahead", lives: 26, onProgress });
  expect([won, reports.at(-1)]).toEqual([words, [words, words]]);
});

test("an empty list has nothing to win", () => {
  expect(solve([], { strategy: "lookahead", lives: 5 })).toEqual({ words: 0, won: 0 });
});
