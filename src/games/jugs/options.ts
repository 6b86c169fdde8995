import { ok, type Random, type Rejection, rejectOptions, type Result } from "turnwise";
import { checked } from "turnwise/base";
import * as z from "zod";
import { jugsOf, type Puzzle } from "./puzzle.js";
import { DIFFICULTIES, generatePuzzle } from "./solver/generate.js";

const MOST_JUGS = 100;

export const DEFAULT_PUZZLE: Puzzle = {
  jugs: jugsOf([2, 3, 4], [0, 0, 4]),
  goal: { jug: 0, amount: 1 },
};

// Without `abort`, validation would go on to word a fault for each of thousands of unsafe numbers.
const litres = z.int({ abort: true });
const jugs = z.array(z.object({ capacity: litres, amount: litres })).readonly();
export const goal = z.object({ jug: z.int(), amount: z.int() });

// The defaults are filled in by `deal`, which must know whether a puzzle was given.
export const options = z.object({
  jugs: jugs.optional().meta({ default: DEFAULT_PUZZLE.jugs, flag: [] }),
  goal: goal.optional().meta({ default: DEFAULT_PUZZLE.goal }),
  difficulty: z.enum(DIFFICULTIES).optional().describe("draw a puzzle that can be solved"),
});

export const setup: z.ZodType<Puzzle> = checked(z.object({ jugs, goal }), faultIn);

export function deal(chosen: z.output<typeof options>, random: Random): Result<Puzzle, Rejection> {
  if (chosen.difficulty !== undefined) {
    if ((chosen.jugs ?? chosen.goal) === undefined)
      return ok(generatePuzzle(chosen.difficulty, random));
    return rejectOptions("A difficulty draws its own jugs and goal. Give either it or them.");
  }
  const puzzle = {
    jugs: chosen.jugs ?? DEFAULT_PUZZLE.jugs,
    goal: chosen.goal ?? DEFAULT_PUZZLE.goal,
  };
  const fault = faultIn(puzzle);
  return fault === undefined ? ok(puzzle) : rejectOptions(fault);
}

/** Why a puzzle cannot be set, if it cannot. A goal that is out of reach is allowed. */
function faultIn(puzzle: Puzzle): string | undefined {
  const { length } = puzzle.jugs;
  if (length < 1 || length > MOST_JUGS) {
    return `There must be 1 to ${MOST_JUGS} jugs, not ${length}.`;
  }
  for (const [index, { capacity, amount }] of puzzle.jugs.entries()) {
    if (capacity < 0) return `The capacity of jug #${index} must be 0 or more, not ${capacity}.`;
    if (amount < 0 || amount > capacity) {
      return `The amount in jug #${index} must be from 0 to its capacity of ${capacity}, not ${amount}.`;
    }
  }
  const { jug, amount } = puzzle.goal;
  if (jug < 0 || jug >= length)
    return `The goal's jug must be from 0 to ${length - 1}, not ${jug}.`;
  if (amount < 0) return `The goal's amount must be 0 or more, not ${amount}.`;
  return undefined;
}
