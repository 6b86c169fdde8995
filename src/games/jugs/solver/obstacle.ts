import { count } from "turnwise/base";
import type { Goal, Puzzle } from "../puzzle.js";

/** Why the goal is out of reach, where it took a whole search to show it. */
export const NO_WAY = "no order of pours leads to it";

/**
 * Why the goal is out of reach, if arithmetic shows that without a search, at any size of puzzle.
 */
export function obstacleTo(puzzle: Puzzle): string | undefined {
  const { jugs, goal, anyJug, goalAmounts } = puzzle;
  if (goalAmounts) return obstacleToAll(puzzle, goalAmounts);
  if (!anyJug) return obstacleToOne(puzzle, goal);

  const largest = Math.max(...jugs.map(({ capacity }) => capacity));
  if (goal.amount > largest) return `no jug holds more than ${count(largest, "litre")}`;
  const obstacles = jugs.flatMap(({ capacity }, jug) =>
    capacity < goal.amount ? [] : [obstacleToOne(puzzle, { ...goal, jug })],
  );
  return obstacles.includes(undefined) ? undefined : obstacles[0];
}

function obstacleToAll(puzzle: Puzzle, amounts: readonly number[]): string | undefined {
  const water = waterIn(puzzle);
  const wanted = total(amounts);
  if (wanted > water && !puzzle.tap) return tooLittle(water);
  if (wanted < water && !puzzle.drain) return "the goal has no place for the rest of the water";
  return amounts.map((amount, jug) => obstacleToOne(puzzle, { jug, amount })).find(Boolean);
}

function obstacleToOne(puzzle: Puzzle, goal: Goal): string | undefined {
  const { jugs, tap, drain } = puzzle;
  const { capacity } = jugs[goal.jug]!;
  if (goal.amount > capacity) return `jug #${goal.jug} holds at most ${count(capacity, "litre")}`;

  const water = waterIn(puzzle);
  if (goal.amount > water && !tap) return tooLittle(water);

  const roomElsewhere = total(jugs.map((jug) => jug.capacity)) - BigInt(capacity);
  if (water - BigInt(goal.amount) > roomElsewhere && !drain) {
    return "the other jugs have no room for the rest of the water";
  }

  // A move carries an amount, or a capacity less an amount, so a common divisor of all the amounts
  // and capacities still divides them afterwards.
  const unit = jugs.flatMap((jug) => [jug.capacity, jug.amount]).reduce(greatestCommonDivisor);
  if (unit > 1 && goal.amount % unit !== 0) {
    return `every amount stays a multiple of ${count(unit, "litre")}`;
  }
  return undefined;
}

function tooLittle(water: bigint): string {
  return `the jugs hold only ${count(Number(water), "litre")} in all`;
}

function waterIn({ jugs }: Puzzle): bigint {
  return total(jugs.map(({ amount }) => amount));
}

/** Safe integers may add up to an unsafe one. */
function total(litres: readonly number[]): bigint {
  return litres.reduce((sum, each) => sum + BigInt(each), 0n);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
