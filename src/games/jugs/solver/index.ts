import type { PlayerMsg, Puzzle } from "../puzzle.js";
import { NO_WAY, obstacleTo } from "./obstacle.js";
import { search, type SearchOptions } from "./search.js";

export const DEFAULT_MAX_STATES = 50_000_000;
export const DEFAULT_MAX_MEGABYTES = 1024;

export interface SolveOptions extends SearchOptions {
  readonly maxStates?: number;
  /** For the search's tables, in units of 2^20 bytes. With many jugs this limit comes first. */
  readonly maxMegabytes?: number;
}

/** `states` is how many were seen, the start included: with `explore`, all that can be reached. */
export type JugSolution =
  | { readonly type: "solved"; readonly states: number; readonly moves: readonly PlayerMsg[] }
  | {
      readonly type: "unsolvable";
      readonly states: number;
      /** A clause: "every amount stays a multiple of 2 litres". */
      readonly reason: string;
    }
  | {
      readonly type: "inconclusive";
      readonly states: number;
      /** The option to raise. */
      readonly limit: "maxStates" | "maxMegabytes";
      /** A shortest solution, where only the count of `explore` was cut short. */
      readonly moves?: readonly PlayerMsg[];
    };

/** A shortest solution of a puzzle that the rules allow, or the finding that there is none. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): JugSolution {
  const { maxStates = DEFAULT_MAX_STATES, maxMegabytes = DEFAULT_MAX_MEGABYTES } = options;
  const obstacle = obstacleTo(puzzle);
  if (obstacle !== undefined && !options.explore) {
    return { type: "unsolvable", states: 1, reason: obstacle };
  }

  const limits = { states: maxStates, bytes: maxMegabytes * 2 ** 20, work: Infinity };
  const { states, moves, gap, stoppedBy } = search(puzzle, limits, options);
  if (stoppedBy !== undefined) {
    const limit = stoppedBy === "states" ? "maxStates" : "maxMegabytes";
    return { type: "inconclusive", states, limit, ...(gap === 0 && { moves }) };
  }
  if (gap === 0) return { type: "solved", states, moves };
  return { type: "unsolvable", states, reason: obstacle ?? NO_WAY };
}
