import type { Player, Random } from "turnwise";
import { afterMove, type PlayerMsg, type Puzzle } from "../puzzle.js";
import { type JugTypes, rules } from "../rules.js";
import { solve } from "./index.js";

/**
 * Solves a puzzle once, and follows the solution for as long as the views agree with it, in later
 * matches too. Without a solution it pours at random, and does not search again at each pour.
 */
export function shortestBot(): Player<JugTypes> {
  let start: Puzzle | undefined;
  let plan: readonly PlayerMsg[] = [];
  let expected: Puzzle | undefined;
  let played = 0;

  return {
    choose(view, _seat, random) {
      if (!isSame(view, expected)) {
        if (!isSame(view, start)) [start, plan] = [view, planFor(view)];
        played = 0;
      }
      const move = plan[played++] ?? anyPour(view, random);
      const after = afterMove(view, move);
      expected = after.ok ? after.value : view;
      return move;
    },
  };
}

function planFor(puzzle: Puzzle): readonly PlayerMsg[] {
  const solution = solve(puzzle);
  return solution.type === "solved" ? solution.moves : [];
}

function anyPour(view: Puzzle, random: Random): PlayerMsg {
  const pours = [...rules.moves(view, 0)];
  // A lone jug may have no move, and then the rules will refuse whatever is chosen.
  return pours.length > 0 ? random.pick(pours) : { from: 0, to: 0 };
}

function isSame(puzzle: Puzzle, other: Puzzle | undefined): boolean {
  const { jugs, goal } = puzzle;
  return (
    goal.jug === other?.goal.jug &&
    goal.amount === other.goal.amount &&
    puzzle.tap === other.tap &&
    puzzle.drain === other.drain &&
    puzzle.anyJug === other.anyJug &&
    puzzle.goalAmounts?.join() === other.goalAmounts?.join() &&
    jugs.length === other.jugs.length &&
    other.jugs.every(
      ({ capacity, amount }, jug) =>
        capacity === jugs[jug]!.capacity && amount === jugs[jug]!.amount,
    )
  );
}
