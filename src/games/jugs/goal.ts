// The three kinds of goal, as they are written and shown. `isSolved` says when one is met.
import { count, listOf } from "turnwise/base";
import type { Puzzle } from "./puzzle.js";

/** A goal as options give it: an amount in one jug or in any, or every jug's amount. */
export type WrittenGoal = { readonly jug?: number; readonly amount: number } | readonly number[];

type GoalFields = Pick<Puzzle, "goal" | "anyJug" | "goalAmounts">;

/** A written goal as a puzzle holds it. */
export function goalFields(goal: WrittenGoal): GoalFields {
  if (!("amount" in goal)) return { goal: { jug: 0, amount: goal[0] ?? 0 }, goalAmounts: goal };
  const { jug, amount } = goal;
  return jug === undefined ? { goal: { jug: 0, amount }, anyJug: true } : { goal: { jug, amount } };
}

/** The level at which to mark the goal on a jug, if the goal concerns that jug. */
export function goalLevel(
  { goal, anyJug, goalAmounts }: GoalFields,
  jug: number,
): number | undefined {
  if (goalAmounts) return goalAmounts[jug];
  return anyJug || jug === goal.jug ? goal.amount : undefined;
}

/** Such as "4 litres" and "any jug", or "4, 4 and 0 litres" and "the jugs, in that order". */
export function goalInWords({ goal, anyJug, goalAmounts = [] }: GoalFields): {
  litres: string;
  where: string;
} {
  if (goalAmounts.length > 1)
    return {
      litres: `${listOf(goalAmounts.map(String), "and")} litres`,
      where: "the jugs, in that order",
    };
  return { litres: count(goal.amount, "litre"), where: anyJug ? "any jug" : `jug #${goal.jug}` };
}
