import { defineFlags, err, type GameFlags, ok, type Result } from "turnwise";
import { count, quote } from "turnwise/base";
import * as z from "zod";
import type { WrittenGoal } from "./goal.js";
import { DEFAULT_PUZZLE, writtenGoal } from "./options.js";
import { type Jug, jugsOf } from "./puzzle.js";
import type { JugTypes } from "./rules.js";

const litres = z.array(z.int()).optional();

export const flags: GameFlags<JugTypes> = defineFlags({
  schema: z.object({
    capacities: litres.describe("each jug's litres (default: 2,3,4)"),
    amounts: litres.describe(
      "the water in each (default: the largest jug is full, or none with --tap and --capacities)",
    ),
    goal: z.union([z.string(), writtenGoal]).optional().meta({
      description: "0=4 in one jug, 4 in any, or 4,4,0 in each (default: 0=1)",
      placeholder: "litres",
    }),
  }),

  apply({ capacities, amounts, goal: typed }, options) {
    const hasJugs = (capacities ?? amounts) !== undefined;
    if (hasJugs && options.jugs !== undefined)
      return err("Give the jugs either in --options or with --capacities and --amounts.");
    const jugs = hasJugs ? jugsFrom(capacities, amounts, options.tap) : ok(options.jugs);
    if (!jugs.ok) return jugs;
    const goal = typeof typed === "string" ? parseGoal(typed) : ok(typed ?? options.goal);
    return goal.ok ? ok({ ...options, jugs: jugs.value, goal: goal.value }) : goal;
  },
});

function parseGoal(text: string): Result<WrittenGoal, string> {
  const [, jug, amount] = /^#?(-?\d+) *= *(-?\d+)$/.exec(text) ?? [];
  if (amount !== undefined) return ok({ jug: Number(jug), amount: Number(amount) });
  if (/^-?\d+$/.test(text)) return ok({ amount: Number(text) });
  if (/^-?\d+( *, *-?\d+)+$/.test(text)) return ok(text.split(",").map(Number));
  return err(
    `--goal must be whole litres, such as 0=4 for jug #0, 4 for any jug or 4,4,0 for every jug, not ${quote(text)}.`,
  );
}

function jugsFrom(
  capacities: readonly number[] = DEFAULT_PUZZLE.jugs.map(({ capacity }) => capacity),
  given?: readonly number[],
  hasTap = false,
): Result<readonly Jug[], string> {
  const full = hasTap ? undefined : capacities.indexOf(Math.max(...capacities));
  const amounts = given ?? capacities.map((capacity, index) => (index === full ? capacity : 0));
  if (amounts.length === capacities.length) return ok(jugsOf(capacities, amounts));
  return err(
    `--amounts must have a number for each jug, but has ${amounts.length} for the ${count(capacities.length, "jug")} of --capacities.`,
  );
}
