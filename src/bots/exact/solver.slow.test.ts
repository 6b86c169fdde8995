import { expect, test } from "vitest";
import { fourInARow } from "../../games/four-in-a-row/game.js";
import { startMatch } from "../../index.js";
import { exactSolver } from "../index.js";

function solve(width, height, explore) {
  const solver = exactSolver(fourInARow);
  const { state } = startMatch(fourInARow, { width, height }).value;
  return { ...solver.solve(state, { explore }).value, states: solver.states() };
}

test("four in a row is a draw on 4 × 4, which has 161,029 positions, and on 5 × 4", () => {
  const whole = solve(4, 4, true);
  expect(whole).toMatchObject({ value: [0.5, 0.5], states: 161_029 });
  const pruned = solve(4, 4);
  expect([pruned.value, pruned.best]).toEqual([whole.value, whole.best]);
  expect(pruned.states).toBeLessThan(whole.states / 4);
  expect(solve(5, 4).value).toEqual([0.5, 0.5]);
});
