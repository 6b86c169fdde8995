import type { Appraisal, Remaining } from "./capabilities/strategies.js";
import type { Outcome, Seat } from "./vocabulary.js";

/** A match, move by move, beside the best play. It is plain JSON. */
export interface Review<Move = unknown> {
  readonly game: string;
  readonly seats: number;
  /** Moves that were taken back are among them; undos are not, nor a bot's moves for a seat that left. */
  readonly moves: readonly ReviewedMove<Move>[];
  /** Absent while the match is on. */
  readonly outcomes?: readonly Outcome[];
  readonly scores?: readonly number[];
  /** Says whose moves are left out to keep the secrets of a match that is not over, if any are. */
  readonly withheld?: string;
  /** It is present in a part of a review that has more to come, and is given as `after` to get that. */
  readonly next?: number;
}

/** One move, and what it cost. */
export interface ReviewedMove<Move = unknown> extends Appraisal<Move> {
  readonly version: number;
  /** Its place among the match's moves that stand, from 1. A move that was taken back keeps the one that it had. */
  readonly number?: number;
  /** Marks a move that was taken back, by its own seat's undo or along with an earlier move. */
  readonly undone?: true;
  readonly seat: Seat;
  readonly move: Move;
  /** The move and the best one, as they are typed. */
  readonly text: string;
  readonly bestText?: string;
  /** How much was open before it. */
  readonly before?: Remaining;
}
