import { count, quote, sum } from "turnwise/base";
import { barsZero, secretsOf } from "../house-rules.js";
import type { Code } from "../model/values.js";
import { type CodeSpace, type Digits, isCodeOf, listCodes, toCode, toDigits } from "./codes.js";
import { chooseGuess } from "./heuristic/choose.js";
import { DEFAULT_LIMITS, type Excess, findExcess, type SolverLimits, memoBytes } from "./limits.js";
import { optimalTree } from "./optimal/search.js";
import { trackProgress } from "./progress.js";
import { fullSymmetry, type CodePosition } from "./symmetry.js";
import { growTree, histogramOf, type DecisionTree } from "./tree.js";

export { treeToJson } from "./tree.js";

export const STRATEGIES = ["simple", "knuth", "expected", "entropy", "parts", "optimal"] as const;

export type Strategy = (typeof STRATEGIES)[number];

export interface SolveRequest {
  readonly strategy: Strategy;
  /** The first guess, in place of the strategy's own. It must be a code of the board. */
  readonly opening?: Code;
  /** `optimal` searches under it; a heuristic's worst case is only compared with it. */
  readonly maxGuesses?: number;
  readonly limits?: Partial<SolverLimits>;
  /** Called many times a second with a fraction that never falls. It may throw to end the work. */
  readonly onProgress?: (fraction: number) => void;
}

export type MastermindSolution = Solved | Impossible | BeyondLimit;

/** A strategy, with its figures over all secrets. */
export interface Solved {
  readonly status: "solved";
  readonly tree: DecisionTree;
  readonly total: number;
  readonly worst: number;
  readonly average: number;
  readonly opening: Code;
  /** Item i counts the secrets that are found in i + 1 guesses. */
  readonly histogram: readonly number[];
}

/**
 * `maxGuesses` is too few: for any strategy if `optimal` was asked for, or else for that heuristic.
 */
export interface Impossible {
  readonly status: "impossible";
  /** A heuristic's worst case. */
  readonly worst?: number;
}

/** The board is beyond a limit, so nothing was tried and nothing is proved. */
export interface BeyondLimit extends Excess {
  readonly status: "beyond-limit";
}

/** Builds a strategy's decision tree for every secret of a board. */
export function solve(board: CodeSpace, request: SolveRequest): MastermindSolution {
  const { strategy, maxGuesses = Infinity, onProgress } = request;
  const limits = {
    codes: request.limits?.codes ?? DEFAULT_LIMITS.codes,
    megabytes: request.limits?.megabytes ?? DEFAULT_LIMITS.megabytes,
  };
  if (request.opening !== undefined && !isCodeOf(board, request.opening)) {
    const pegs = count(board.secretLength, board.distinct ? "different peg" : "peg");
    const lead = barsZero(board) ? " and no leading 0" : "";
    throw new RangeError(
      `The opening ${quote(request.opening)} is not a code of this board, which takes ${pegs}${lead}.`,
    );
  }
  if (Math.floor(maxGuesses) !== maxGuesses) {
    throw new RangeError(`maxGuesses must be a whole number, not ${maxGuesses}.`);
  }
  const excess = findExcess(board, strategy, limits);
  if (excess !== undefined) return { status: "beyond-limit", ...excess };

  const tree = buildTree(board, request, limits);
  onProgress?.(1);
  if (tree === undefined) return { status: "impossible" };

  const solved = summarise(board, tree);
  return solved.worst > maxGuesses ? { status: "impossible", worst: solved.worst } : solved;
}

function buildTree(
  board: CodeSpace,
  request: SolveRequest,
  limits: SolverLimits,
): DecisionTree | undefined {
  const { strategy, maxGuesses = Infinity } = request;
  const opening = request.opening && toDigits(board, request.opening);
  const root = { possible: listCodes(secretsOf(board)), symmetry: fullSymmetry(board) };
  const progress = trackProgress(request.onProgress);
  if (strategy === "optimal") {
    const settings = { opening, maxGuesses, memoBytes: memoBytes(board, limits) };
    return optimalTree(board, root, settings, progress);
  }
  const choose = (position: CodePosition, made: number): Digits =>
    made === 0 && opening ? opening : chooseGuess(board, position, strategy, progress.meter);
  return growTree(root, choose, progress);
}

function summarise(board: CodeSpace, tree: DecisionTree): Solved {
  const histogram = histogramOf(tree);
  const secrets = sum(histogram);
  const total = sum(histogram.map((found, index) => found * (index + 1)));
  return {
    status: "solved",
    tree,
    total,
    worst: histogram.length,
    average: total / secrets,
    opening: toCode(board, tree.guess),
    histogram,
  };
}
