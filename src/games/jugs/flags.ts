import { defineFlags, err, type GameFlags, ok, type Result } from "turnwise";
import { count, quote } from "turnwise/base";
import * as z from "zod";
import { DEFAULT_PUZZLE, goal as goalSchema } from "./options.js";
import { type Goal, type Jug, jugsOf } from "./puzzle.js";
import type { JugTypes } from "./rules.js";

const litres = z.array(z.int()).optional();

export const flags: GameFlags<JugTypes> = defineFlags({
  schema: z.object({
    capacities: litres.describe("each jug's litres (default: 2,3,4)"),
    amounts: litres.describe("the water in each (default: the largest jug is full)"),
    goal: z
      .union([z.string(), goalSchema])
      .optional()
      .meta({ description: "what to measure out (default: 0=1)", placeholder: "jug=litres" }),
  }),

  apply({ capacities, amounts, goal: typed }, options) {
    const hasJugs = (capacities ?? amounts) !== undefined;
    if (hasJugs && options.jugs !== undefined)
      return err("Give the jugs either in --options or with --capacities and --amounts.");
    const jugs = hasJugs ? jugsFrom(capacities, amounts) : ok(options.jugs);
    if (!jugs.ok) return jugs;
    const goal = typeof typed === "string" ? parseGoal(typed) : ok(typed ?? options.goal);
    return goal.ok ? ok({ ...options, jugs: jugs.value, goal: goal.value }) : goal;
  },
});

function parseGoal(text: string): Result<Goal, string> {
  const [, jug, amount] = /^#?(-?\d+) *= *(-?\d+)$/.exec(text) ?? [];
  if (amount !== undefined) return ok({ jug: Number(jug), amount: Number(amount) });
  return err(`--goal must be a jug's number and whole litres, such as 0=4, not ${quote(text)}.`);
}

function jugsFrom(
  capacities: readonly number[] = DEFAULT_PUZZLE.jugs.map(({ capacity }) => capacity),
  given?: readonly number[],
): Result<readonly Jug[], string> {
  const largest = capacities.indexOf(Math.max(...capacities));
  const amounts = given ?? capacities.map((capacity, index) => (index === largest ? capacity : 0));
  if (amounts.length === capacities.length) return ok(jugsOf(capacities, amounts));
  return err(
    `--amounts must have a number for each jug, but has ${amounts.length} for the ${count(capacities.length, "jug")} of --capacities.`,
  );
}
