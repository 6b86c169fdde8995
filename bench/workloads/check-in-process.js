import assert from "node:assert/strict";
import { check, inProcess } from "../../dist/check/index.js";
import { jugGame, jugs } from "../../dist/games/jugs/index.js";

// This puzzle has 5 million positions, so the budget of positions is what ends its search.
const LARGE = {
  steps: 8_000_000,
  seconds: 600,
  options: {
    jugs: [251, 127, 101, 83, 61].map((capacity, index) => ({
      capacity,
      amount: index === 0 ? capacity : 0,
    })),
    goal: { jug: 0, amount: 252 },
  },
};

const isLarge = process.argv[2] === "large";
const subject = inProcess((m, puzzle) => jugGame(m, puzzle.jugs, puzzle.goal));
const began = performance.now();
const { verdict, steps, coverage } = await check(jugs, subject, isLarge ? LARGE : {});
assert.equal(verdict, "pass");
assert.ok(!isLarge || coverage.positions === 100_000);
console.log((steps * 1000) / (performance.now() - began));
