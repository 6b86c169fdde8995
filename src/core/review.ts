import type { Appraisal, Remaining } from "./strategies.js";
import type { Outcome, Seat } from "./vocabulary.js";

/** A match, move by move, beside the best play. It is plain JSON. */
export interface Review<Move = unknown> {
  readonly game: string;
  readonly seats: number;
  /** Moves that were taken back are among them; the undos are not. */
  readonly moves: readonly ReviewedMove<Move>[];
  /** Absent while the match is on. */
  readonly outcomes?: readonly Outcome[];
}

/** One move, and what it cost. */
export interface ReviewedMove<Move = unknown> extends Appraisal<Move> {
  readonly version: number;
  readonly seat: Seat;
  readonly move: Move;
  /** The move and the best one, as they are typed. */
  readonly text: string;
  readonly bestText?: string;
  /** How much was open before it. */
  readonly before?: Remaining;
}
