import type { Seat } from "../../core/vocabulary.js";

/** What a search has found out, for positions that can be reached from where it began. */
export interface Values {
  /** What each seat can expect under best play. */
  payoffsOf(state: unknown): readonly number[];
  /**
   * The moves to the end under best play, and with chance the fewest that luck allows. It is `Infinity`
   * where play does not end, or that was not worked out. Above `most`, it may be any higher number.
   */
  distanceOf(state: unknown, most?: number): number;
  hasScores(): boolean;
  readonly hasChance: boolean;
  /** Whether the payoffs have the same sum at every end that was seen. */
  readonly hasOneSum: boolean;
  /** Whether some ends were skipped, and taken to have that sum too. */
  readonly isPruned: boolean;
}

/** Sums of probabilities are rounded, so payoffs that are this close, for their size, are equal. */
const TOLERANCE = 1e-10;

/** Positive, 0 or negative, as the first payoff is higher, the same or lower. */
export function comparePayoffs(one: number, other: number): number {
  const difference = one - other;
  return Math.abs(difference) > TOLERANCE * Math.max(1, Math.abs(one)) ? difference : 0;
}

/** How much a seat prefers one result to another. Of two that give it the same, it leaves the other seat less. */
export function preference(seat: Seat, one: ArrayLike<number>, other: ArrayLike<number>): number {
  return (
    comparePayoffs(one[seat]!, other[seat]!) ||
    comparePayoffs(other[1 - seat] ?? 0, one[1 - seat] ?? 0)
  );
}
