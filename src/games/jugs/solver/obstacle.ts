import { count } from "turnwise/base";
import type { Puzzle } from "../puzzle.js";

/** Why the goal is out of reach, where it took a whole search to show it. */
export const NO_WAY = "no order of pours leads to it";

/**
 * Why the goal is out of reach, if arithmetic shows that without a search, at any size of puzzle.
 */
export function obstacleTo({ jugs, goal }: Puzzle): string | undefined {
  const { capacity } = jugs[goal.jug]!;
  if (goal.amount > capacity) return `jug #${goal.jug} holds at most ${count(capacity, "litre")}`;

  const water = total(jugs.map(({ amount }) => amount));
  if (goal.amount > water) return `the jugs hold only ${count(Number(water), "litre")} in all`;

  const roomElsewhere = total(jugs.map((jug) => jug.capacity)) - BigInt(capacity);
  if (water - BigInt(goal.amount) > roomElsewhere) {
    return "the other jugs have no room for the rest of the water";
  }

  // A pour moves an amount, or a capacity less an amount, so a common divisor of all the amounts
  // and capacities still divides them afterwards.
  const unit = jugs.flatMap((jug) => [jug.capacity, jug.amount]).reduce(greatestCommonDivisor);
  if (unit > 1 && goal.amount % unit !== 0) {
    return `every amount stays a multiple of ${count(unit, "litre")}`;
  }
  return undefined;
}

/** Safe integers may add up to an unsafe one. */
function total(litres: readonly number[]): bigint {
  return litres.reduce((sum, each) => sum + BigInt(each), 0n);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
