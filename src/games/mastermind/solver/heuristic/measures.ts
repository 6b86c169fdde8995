import { LANES } from "../kernel/batches.js";

/** The ways to judge a guess by the sizes of its parts. */
export type MeasureName = "knuth" | "expected" | "entropy" | "parts";

/**
 * Each is shifted and scaled, which keeps the order of guesses, so that a part of n codes costs at
 * least n − 1 and a part of one is free. A cost then never falls, and 0 cannot be beaten.
 */
export interface Measure {
  /** The cost of a guess with so many more parts of this size. */
  readonly add: (cost: number, size: number, parts: number) => number;
  /** Where costs are not whole: for each code, how far apart they can be and still be equal. */
  readonly tolerance?: number;
}

export const MEASURES: Readonly<Record<MeasureName, Measure>> = {
  knuth: { add: (cost, size) => Math.max(cost, size - 1) },
  expected: { add: (cost, size, parts) => cost + parts * size * (size - 1) },
  entropy: {
    add: (cost, size, parts) => cost + parts * size * Math.log2(size),
    tolerance: 1e-9,
  },
  parts: { add: (cost, size, parts) => cost + parts * (size - 1) },
};

/** The cost of the guess in one lane of a splitter's sizes. It stops on reaching `limit`. */
export function costOf(
  { add }: Measure,
  sizes: Int32Array,
  lane: number,
  win: number,
  limit: number,
): number {
  let cost = 0;
  for (let reply = 0; reply < win && cost < limit; reply++) {
    const size = sizes[reply * LANES + lane]!;
    if (size > 1) cost = add(cost, size, 1);
  }
  return cost;
}

/**
 * The least that any order of a guess's pegs can cost, from the sizes of its parts by matches. The
 * order decides only the blacks, which split the codes with m matches into m + 1 parts at most, and
 * by every measure an even split is best. For Knuth's at 5 × 8, this rules out nine guesses in ten.
 */
export function floorOf({ add }: Measure, sizes: Int32Array, lane: number, places: number): number {
  let cost = 0;
  for (let parts = 1; parts <= places + 1; parts++) {
    const codes = sizes[(parts - 1) * LANES + lane]!;
    if (codes <= parts) continue;
    const size = (codes / parts) | 0;
    const larger = codes - size * parts;
    cost = add(cost, size, parts - larger);
    if (larger > 0) cost = add(cost, size + 1, larger);
  }
  return cost;
}
