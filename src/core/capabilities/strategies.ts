import type { Random } from "../../base/random.js";
import type { Result } from "../../base/result.js";
import type { Player, TimeLeft } from "../agents/player.js";
import type { GameTypes, Seat } from "../vocabulary.js";

/** The best move that could be found in about a second. */
export interface Hint<Move> {
  readonly move: Move;
  /** Follows the move in a sentence: "leaves at most 44 of 256 codes". */
  readonly reason: string;
  /** False where it rests on a sample, or on a search that was cut short. */
  readonly exact: boolean;
}

/** One move beside the best one. */
export interface Appraisal<Move> {
  /** The hint. Absent where nothing can win any more, or nothing could be found. */
  readonly best?: Move;
  /** Whether the move was as good as the best, which it can be without being the same. */
  readonly isBest: boolean;
  /** What it cost, as a clause: "could leave 625 codes, where the best leaves at most 256". */
  readonly comment: string;
  readonly exact: boolean;
  /** Marks a move that deserves neither praise nor blame, as in a dead end. `isBest` is then false. */
  readonly unjudged?: true;
  /** What it cost, in numbers. The page charts it. */
  readonly payoff?: PayoffChange;
}

/** What a seat could expect with the best move, and with the one that it made. */
export interface PayoffChange {
  readonly best: number;
  readonly played: number;
  /** Marks scores. Otherwise they are chances from 0 to 1, in which a draw counts as half a win. */
  readonly isScore?: true;
}

/** How much is still open in a position: 256 "codes", 31 "words", 4 "pours". */
export interface Remaining {
  readonly amount: number;
  readonly unit: string;
  readonly exact: boolean;
}

/** Every setup that one set of options can deal. */
export interface Secrets<Input> {
  /** Only roughly right past 2^53, and `Infinity` where they cannot be listed at all. */
  readonly count: number;
  /** For each, the options with the secret filled in. */
  all(): Iterable<Input>;
}

/**
 * The capability of playing well. It works from views alone, and counts its work instead of watching
 * a clock, so the same view always gets the same answer.
 */
export interface Strategies<T extends GameTypes = GameTypes> {
  /**
   * The failure says why there is no hint, such as that the goal is out of reach. A server passes
   * `timeLeft`, for a search that can stop early.
   */
  hint(view: T["view"], seat: Seat, timeLeft?: TimeLeft): Result<Hint<T["move"]>, string>;
  appraise(view: T["view"], seat: Seat, move: T["move"]): Appraisal<T["move"]>;
  /** Also asked about the last view of a match. `undefined` where it cannot be told. */
  remaining(view: T["view"], seat: Seat): Remaining | undefined;
  /**
   * The game's own bots, by name. Each may keep what it has worked out for later matches, and tell
   * how far it is with a long search.
   */
  readonly bots?: Readonly<Record<string, (onProgress?: (fraction: number) => void) => Player<T>>>;
  /** The name of the strongest of `bots` that is quick enough for these options. `eval` measures by it. */
  yardstick?(options: T["options"]): string;
  /** Lets `eval` play every secret, and not a sample of deals. */
  secrets?(options: T["options"]): Secrets<T["input"]>;
}

/** What hints and reviews need. */
export interface Advisor extends Pick<Strategies, "appraise" | "remaining"> {
  /** `random` draws the hint, where the best play is a mix of moves. */
  hint(
    view: unknown,
    seat: Seat,
    timeLeft?: TimeLeft,
    random?: Random,
  ): Result<Hint<unknown>, string>;
}
