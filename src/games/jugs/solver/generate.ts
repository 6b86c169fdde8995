import type { Random } from "turnwise";
import { range } from "turnwise/base";
import type { Puzzle } from "../puzzle.js";
import { solve } from "./index.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface DifficultyRange {
  readonly fewestPours: number;
  readonly mostPours: number;
  readonly largestJug: number;
}

const RANGES: Readonly<Record<Difficulty, DifficultyRange>> = {
  easy: { fewestPours: 2, mostPours: 3, largestJug: 10 },
  medium: { fewestPours: 5, mostPours: 7, largestJug: 14 },
  hard: { fewestPours: 9, mostPours: 15, largestJug: 20 },
};

/** A solvable puzzle of 3 or 4 small jugs, graded by the length of its shortest solution. */
export function generatePuzzle(difficulty: Difficulty, random: Random): Puzzle {
  const { fewestPours, mostPours, largestJug } = RANGES[difficulty];
  for (;;) {
    const puzzle = drawPuzzle(largestJug, random);
    const solution = solve(puzzle);
    const pours = solution.type === "solved" ? solution.moves.length : Infinity;
    if (pours >= fewestPours && pours <= mostPours) return puzzle;
  }
}

/** As in the classic puzzles: jugs of different sizes, each full or empty, and one to part-fill. */
function drawPuzzle(largestJug: number, random: Random): Puzzle {
  const sizes = range(largestJug + 1).slice(2);
  const capacities = random.shuffle(sizes).slice(0, random.pick([3, 4]));
  const jugs = capacities
    .toSorted((a, b) => b - a)
    .map((capacity) => ({ capacity, amount: random.pick([0, capacity]) }));
  const jug = random.int(jugs.length);
  return { jugs, goal: { jug, amount: 1 + random.int(jugs[jug]!.capacity - 1) } };
}
