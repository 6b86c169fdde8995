import { grouped } from "turnwise/base";
import { type CodeSpace, countCodes } from "./codes.js";
import { replyTableBytes } from "./optimal/vector-table.js";
import { roughly } from "./roughly.js";

const MEGABYTE = 2 ** 20;

/** A code with its share of the tree and of the tree's JSON, measured and rounded up. */
const BYTES_PER_CODE = 600;
const BYTES_PER_PEG = 24;
const LEAST_MEMO_BYTES = MEGABYTE;

/** How large a board `solve` takes on. */
export interface SolverLimits {
  /** How many codes the board may have. */
  readonly codes: number;
  /** How much memory the solver's own data may take. */
  readonly megabytes: number;
}

export const DEFAULT_LIMITS: SolverLimits = { codes: 1_000_000, megabytes: 1024 };

/** A limit that is too low for a board. */
export interface Excess {
  readonly limit: keyof SolverLimits;
  readonly allowed: number;
  /** The lowest value that would do. */
  readonly needed: number;
}

/**
 * Finds a limit that the board exceeds. This is known in advance: only the memo grows during a
 * search, and it empties itself when it is full.
 */
export function findExcess(
  board: CodeSpace,
  strategy: string,
  limits: SolverLimits,
): Excess | undefined {
  const bytes = strategy === "optimal" ? searchBytes(board) + LEAST_MEMO_BYTES : treeBytes(board);
  const needs: readonly Excess[] = [
    { limit: "codes", allowed: limits.codes, needed: countCodes(board) },
    { limit: "megabytes", allowed: limits.megabytes, needed: Math.ceil(bytes / MEGABYTE) },
  ];
  return needs.find(({ allowed, needed }) => needed > allowed);
}

/** The need in words, such as "2,097,152 codes". */
export function describeNeed({ limit, needed }: Excess): string {
  return `${Number.isSafeInteger(needed) ? grouped(needed) : roughly(needed)} ${limit}`;
}

/** The memo of `optimal` may have whatever is left. */
export function memoBytes(board: CodeSpace, limits: SolverLimits): number {
  return limits.megabytes * MEGABYTE - searchBytes(board);
}

function treeBytes(board: CodeSpace): number {
  return countCodes(board) * (BYTES_PER_CODE + BYTES_PER_PEG * board.secretLength);
}

function searchBytes(board: CodeSpace): number {
  return treeBytes(board) + replyTableBytes(countCodes(board), board.secretLength);
}
