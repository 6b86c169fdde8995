import { expect, test } from "vitest";
import { played } from "../../../../test/support/matches.js";
import { seededRandom } from "../../../base/random.js";
import { range } from "../../../base/sequences.js";
import { jugs } from "../game.js";
import { generatePuzzle } from "./generate.js";
import { solve } from "./index.js";

test.each([
  ["easy", 2, 3],
  ["medium", 5, 7],
  ["hard", 9, 15],
])("%s puzzles vary, and are won in %d to %d pours", (difficulty, fewest, most) => {
  const puzzles = range(30).map((seed) => generatePuzzle(difficulty, seededRandom(seed)));
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBeGreaterThan(25);
  for (const puzzle of puzzles) {
    const { moves } = solve(puzzle);
    expect(moves.length).toBeGreaterThanOrEqual(fewest);
    expect(moves.length).toBeLessThanOrEqual(most);
    expect(played(jugs, puzzle, moves).outcome).toBe("won");
  }
});

test("a seed always gives the same puzzle", () => {
  expect(generatePuzzle("hard", seededRandom(7))).toEqual(generatePuzzle("hard", seededRandom(7)));
});
