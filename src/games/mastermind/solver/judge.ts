import { range } from "turnwise/base";
import type { CodeSpace, Digits } from "./codes.js";
import { blackRank, countBoth, matchRank, openTally, type Tally } from "./tally.js";

/** The ways to judge a guess by the sizes of its parts. */
export type Measure = "knuth" | "expected" | "entropy" | "parts";

type AddPart = (cost: number, size: number) => number;

/**
 * The cost of a guess with one more part. Each is shifted and scaled, which keeps the order of
 * guesses, so that a part of one code is free: the cost then never falls, and 0 cannot be beaten.
 */
const ADD_PART: Readonly<Record<Measure, AddPart>> = {
  knuth: (cost, size) => Math.max(cost, size - 1),
  expected: (cost, size) => cost + size * (size - 1),
  entropy: (cost, size) => cost + size * Math.log2(size),
  parts: (cost, size) => cost + size - 1,
};

const ENTROPY_TOLERANCE = 1e-9;

/** Puts a cost on the guess that is laid in its two tallies. */
export interface Judge {
  readonly blacks: Tally;
  readonly matches: Tally;
  readonly addPart: AddPart;
  /** Costs that are closer than this are equal. */
  readonly tolerance: number;
  /** For each number of matches, how many codes give it. */
  readonly classSizes: number[];
  /** The numbers of matches, those of the largest classes first. */
  readonly classOrder: number[];
}

export function openJudge(board: CodeSpace, codes: readonly Digits[], measure: Measure): Judge {
  return {
    blacks: openTally(board, codes, blackRank),
    matches: openTally(board, codes, matchRank),
    addPart: ADD_PART[measure],
    // Whole costs differ by 1 or more.
    tolerance: measure === "entropy" ? ENTROPY_TOLERANCE * codes.length : 0.5,
    classSizes: range(board.secretLength + 1),
    classOrder: range(board.secretLength + 1),
  };
}

/**
 * A floor for the cost of the colours laid in `matches`, in any order. Their order decides only the
 * blacks, which split the codes with m matches into m + 1 parts at most, and by every measure an
 * even split is best. For Knuth's at 5 × 8, this rules out nine guesses in ten.
 */
export function costOfColours({ matches, addPart, classSizes, classOrder }: Judge): number {
  let cost = 0;
  for (let matched = 0; matched < classSizes.length; matched++) {
    const size = countBoth(matches, matched, matches, matched);
    classSizes[matched] = size;
    let rank = matched;
    for (; rank > 0 && classSizes[classOrder[rank - 1]!]! < size; rank--) {
      classOrder[rank] = classOrder[rank - 1]!;
    }
    classOrder[rank] = matched;

    let rest = size;
    let parts = matched + 1;
    while (rest > parts) {
      const part = Math.ceil(rest / parts--);
      cost = addPart(cost, part);
      rest -= part;
    }
  }
  return cost;
}

/**
 * The cost of the guess, after `costOfColours`. It stops on reaching `limit`, which comes soon as
 * the largest classes are split first.
 */
export function costOfGuess(judge: Judge, limit: number): number {
  const { blacks, matches, addPart, classSizes, classOrder } = judge;
  let cost = 0;
  for (const matched of classOrder) {
    for (let black = 0, rest = classSizes[matched]!; rest > 1; black++) {
      const size = countBoth(blacks, black, matches, matched);
      rest -= size;
      if (size > 1) cost = addPart(cost, size);
      if (cost >= limit) return cost;
    }
  }
  return cost;
}
