import { ok, type Random, type Rejection, rejectOptions, type Result } from "turnwise";
import { checked, count } from "turnwise/base";
import * as z from "zod";
import { goalFields } from "./goal.js";
import { jugsOf, type Puzzle } from "./puzzle.js";
import { DIFFICULTIES, generatePuzzle } from "./solver/generate.js";

const MOST_JUGS = 100;

export const DEFAULT_PUZZLE: Puzzle = {
  jugs: jugsOf([2, 3, 4], [0, 0, 4]),
  goal: { jug: 0, amount: 1 },
};

// Without `abort`, validation would go on to word a fault for each of thousands of unsafe numbers.
const litres = z.int({ abort: true });
const litresInEach = z.array(litres).readonly();

const goalInOneJug = z.object({ jug: z.int(), amount: z.int() });

export const writtenGoal = z.union(
  [goalInOneJug.partial({ jug: true }), litresInEach],
  "it must be like { jug: 0, amount: 4 }, { amount: 4 } or [4, 4, 0]",
);

const houseRules = {
  tap: z.boolean().optional().describe("a jug may be filled to the brim"),
  drain: z.boolean().optional().describe("a jug may be emptied"),
  // A setup holds the other kinds of goal in these two, and every setup is valid as options.
  anyJug: z.boolean().optional().meta({ description: "the goal is met in any jug", flag: [] }),
  goalAmounts: litresInEach.optional().meta({ description: "the goal for every jug", flag: [] }),
};

// The defaults are filled in by `deal`, which must know whether a puzzle was given.
const written = z.object({
  jugs: z
    .array(z.object({ capacity: litres, amount: litres.default(0) }))
    .readonly()
    .optional()
    .meta({ default: DEFAULT_PUZZLE.jugs, flag: [] }),
  goal: writtenGoal.optional().meta({
    description: "an amount in one jug (from 0) or in any, or every jug's amount",
    default: DEFAULT_PUZZLE.goal,
  }),
  difficulty: z.enum(DIFFICULTIES).optional().describe("draw a puzzle that can be solved"),
  ...houseRules,
});

/** The options once they are read: any part of a puzzle, or a difficulty. */
type Options = Omit<z.output<typeof written>, "goal"> & {
  goal?: z.output<typeof goalInOneJug> | undefined;
};

export const options = written.transform(({ goal, ...rest }): Options => {
  const wanted = goal ?? rest.goalAmounts;
  return wanted === undefined ? rest : Object.assign(rest, goalFields(wanted));
});

export const setup: z.ZodType<Puzzle> = checked(
  z.object({
    jugs: z.array(z.object({ capacity: litres, amount: litres })).readonly(),
    goal: goalInOneJug,
    ...houseRules,
  }),
  faultIn,
);

export function deal(chosen: Options, random: Random): Result<Puzzle, Rejection> {
  const { difficulty, jugs, goal, tap, drain, anyJug, goalAmounts } = chosen;
  const house = {
    ...(tap && { tap }),
    ...(drain && { drain }),
    ...(anyJug && { anyJug }),
    ...(goalAmounts && { goalAmounts }),
  };
  if (difficulty !== undefined) {
    if ((jugs ?? goal) !== undefined)
      return rejectOptions("A difficulty draws its own jugs and goal. Give either it or them.");
    if (Object.keys(house).length > 0)
      return rejectOptions(
        "A difficulty draws a puzzle for the usual rules. For a tap, a drain or another kind of goal, give the jugs instead.",
      );
    return ok(generatePuzzle(difficulty, random));
  }
  const puzzle = { jugs: jugs ?? DEFAULT_PUZZLE.jugs, goal: goal ?? DEFAULT_PUZZLE.goal, ...house };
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
  return faultInGoal(puzzle);
}

function faultInGoal({ jugs: { length }, goal, anyJug, goalAmounts }: Puzzle): string | undefined {
  if (goal.jug < 0 || goal.jug >= length)
    return `The goal's jug must be from 0 to ${length - 1}, not ${goal.jug}.`;
  const negative = (goalAmounts ?? [goal.amount]).find((amount) => amount < 0);
  if (negative !== undefined) return `The goal's amount must be 0 or more, not ${negative}.`;
  if (goalAmounts === undefined) return undefined;
  if (goalAmounts.length !== length)
    return `A goal that is a list must have an amount for each jug, but has ${goalAmounts.length} for ${count(length, "jug")}.`;
  if (anyJug || goalAmounts[goal.jug] !== goal.amount)
    return "There can be only one goal: an amount in one jug, in any jug, or in every jug.";
  return undefined;
}
