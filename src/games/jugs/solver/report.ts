import { defineSolver, type Solution, type Solver, styled, type Styled } from "turnwise";
import { count, orThrow } from "turnwise/base";
import * as z from "zod";
import { afterMove, OUTSIDE, type PlayerMsg, type Puzzle } from "../puzzle.js";
import type { JugTypes } from "../rules.js";
import { DEFAULT_MAX_MEGABYTES, DEFAULT_MAX_STATES, solve, type SolveOptions } from "./index.js";

const FLAGS = { maxStates: "--max-states", maxMegabytes: "--max-megabytes" };

export const solver: Solver<JugTypes> = defineSolver({
  flags: z.object({
    explore: z.boolean().optional().describe("count every state that can be reached"),
    maxStates: z.int().min(1).default(DEFAULT_MAX_STATES).describe("how many to search"),
    maxMegabytes: z.int().min(1).default(DEFAULT_MAX_MEGABYTES).describe("memory for the search"),
  }),
  solve: ({ match, flags, onProgress }) => solveJugs(match.state, flags, onProgress),
});

function solveJugs(
  puzzle: Puzzle,
  options: Omit<SolveOptions, "onProgress">,
  onProgress: (fraction: number) => void,
): Solution {
  // How many states there are is not known beforehand, so the bar shows how near the limit is.
  const most = options.maxStates ?? DEFAULT_MAX_STATES;
  const found = solve(puzzle, { ...options, onProgress: (seen) => onProgress(seen / most) });
  const { states } = found;
  const seen = options.explore
    ? `${count(states, "state")} can be reached.`
    : `The search saw ${count(states, "state")}.`;
  switch (found.type) {
    case "solved":
      return {
        status: found.type,
        json: { solvable: true, moves: found.moves, states },
        lines: solutionLines(puzzle, found.moves, seen),
      };
    case "unsolvable": {
      const { reason } = found;
      const lines = [`There is no solution: ${reason}.`, ...(options.explore ? [seen] : [])];
      return { status: found.type, json: { solvable: false, moves: null, states, reason }, lines };
    }
    case "inconclusive": {
      const { moves = null } = found;
      const reason = `The search met its limit after ${count(states, "state")}. Raise it with ${FLAGS[found.limit]}.`;
      const lines = moves ? solutionLines(puzzle, moves, reason) : [`Inconclusive. ${reason}`];
      return {
        status: found.type,
        json: { solvable: moves && true, moves, states, inconclusive: true, reason },
        lines,
      };
    }
  }
}

function* solutionLines(
  puzzle: Puzzle,
  moves: readonly PlayerMsg[],
  footer: string,
): Iterable<Styled> {
  const { jugs } = puzzle;
  let position = puzzle;
  const width = Math.max(...jugs.map(({ capacity }) => String(capacity).length));
  const margin = `pour ${jugs.length - 1} → ${jugs.length - 1}`.length;
  const row = (label: string): string =>
    `  ${label.padEnd(margin)}   ${position.jugs.map(({ amount }) => String(amount).padStart(width)).join(" ")}`;

  yield styled("bold", `The shortest solution takes ${count(moves.length, "pour")}.`);
  yield row("start");
  for (const move of moves) {
    position = orThrow(afterMove(position, move));
    yield row(labelOf(move));
  }
  yield footer;
}

function labelOf({ from, to }: PlayerMsg): string {
  if (from === OUTSIDE) return `fill ${to}`;
  return to === OUTSIDE ? `empty ${from}` : `pour ${from} → ${to}`;
}
