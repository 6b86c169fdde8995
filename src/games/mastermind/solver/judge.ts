import type { CodeSpace, Digits } from "./codes.js";
import { blackRank, countBoth, layCode, matchRank, openTally, type Tally } from "./tally.js";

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
  /** Whether only the largest part counts. */
  readonly isWorstCase: boolean;
  /** Costs that are closer than this are equal. */
  readonly tolerance: number;
}

/** What a guess's colours decide, in whatever order they stand. */
export interface Colouring {
  /** No order costs less. */
  readonly floor: number;
  /** For each number of matches, how many codes give it. */
  readonly classSizes: readonly number[];
  /** The numbers of matches, those of the largest classes first. */
  readonly classOrder: readonly number[];
}

export function openJudge(board: CodeSpace, codes: readonly Digits[], measure: Measure): Judge {
  return {
    blacks: openTally(board, codes, blackRank),
    matches: openTally(board, codes, matchRank),
    addPart: ADD_PART[measure],
    isWorstCase: measure === "knuth",
    // Whole costs differ by 1 or more.
    tolerance: measure === "entropy" ? ENTROPY_TOLERANCE * codes.length : 0.5,
  };
}

/**
 * Judges the colours laid in `matches`, which gives a floor for the cost. Their order decides only the
 * blacks, which split the codes with m matches into m + 1 parts at most, and by every measure an
 * even split is best. For Knuth's at 5 × 8, this rules out nine guesses in ten.
 */
export function judgeColours({ matches, addPart }: Judge): Colouring {
  const classSizes: number[] = [];
  const classOrder: number[] = [];
  let cost = 0;
  for (let matched = 0; matched <= matches.places; matched++) {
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
  return { floor: cost, classSizes, classOrder };
}

/**
 * The cost of the guess, given its colouring. It stops on reaching `limit`, which comes soon as
 * the largest classes are split first.
 */
export function costOfGuess(judge: Judge, colouring: Colouring, limit: number): number {
  const { blacks, matches, addPart, isWorstCase } = judge;
  const { floor, classSizes, classOrder } = colouring;
  let cost = isWorstCase ? floor : 0;
  // Codes need not be split further where even all of them in one part would add nothing.
  let freeSize = cost + 1;
  for (const matched of classOrder) {
    for (let black = 0, rest = classSizes[matched]!; rest > freeSize; black++) {
      const size = countBoth(blacks, black, matches, matched);
      rest -= size;
      if (size > 1) cost = addPart(cost, size);
      if (cost >= limit) return cost;
      if (isWorstCase) freeSize = cost + 1;
    }
  }
  return cost;
}

/** The most of the judge's codes that can be left after a guess. One that wins leaves none. */
export function mostLeftBy({ blacks, matches }: Judge, guess: Digits): number {
  layCode(blacks, guess, blackRank);
  layCode(matches, guess, matchRank);
  let most = 0;
  for (let matched = 0; matched <= guess.length; matched++) {
    for (let black = 0; black <= Math.min(matched, guess.length - 1); black++) {
      most = Math.max(most, countBoth(blacks, black, matches, matched));
    }
  }
  return most;
}
