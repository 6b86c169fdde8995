import type { ZodType } from "zod";
import type { Styled } from "../../base/styled.js";
import type { Match } from "../match/match.js";
import type { GameTypes } from "../vocabulary.js";

/** The capability of solving: what `turnwise solve` runs for a game. */
export interface Solver<T extends GameTypes = GameTypes, Flags = unknown> {
  /** An object schema. Each field is a flag of `solve`, as each option is of every command. */
  readonly flags?: ZodType<Flags>;
  /** What it throws is reported as wrong usage. */
  solve(request: SolverRequest<T, Flags>): Solution | Promise<Solution>;
}

/** What is to be solved, and what a solver may need of the machine. */
export interface SolverRequest<T extends GameTypes = GameTypes, Flags = unknown> {
  readonly options: T["options"];
  /** One deal of those options, before its first move. */
  readonly match: Match<T>;
  readonly flags: Flags;
  /** How far the JavaScript heap can grow. */
  readonly heapMegabytes: number;
  /** Takes the fraction of the work that is done, for a progress bar. */
  readonly onProgress: (fraction: number) => void;
  /** Gives the way to write a file. It throws at once if that would fail, so no work is lost. */
  readonly writerTo: (path: string) => (text: string) => void;
}

/** What a solver found, for programs and for people. */
export interface Solution {
  /** It sets the exit status. A search that met a limit is "inconclusive", never "unsolvable". */
  readonly status: "solved" | "unsolvable" | "inconclusive";
  /** What `--json` prints. */
  readonly json: object;
  /** What is printed otherwise. */
  readonly lines: Iterable<Styled>;
}

/** Makes a solver, and infers the type of its flags from their schema. */
export function defineSolver<T extends GameTypes, Flags>(solver: Solver<T, Flags>): Solver<T> {
  return solver;
}
