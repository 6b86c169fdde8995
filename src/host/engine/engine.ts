import type { Result } from "../../base/result.js";
import type { Hint } from "../../core/capabilities/strategies.js";
import type { Game } from "../../core/game.js";
import type { Header } from "../../core/match/match.js";
import type { Disclosure } from "../../core/shown/disclosure.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Flow } from "../sharing/fair-queue.js";
import type { ReviewPart } from "./review-parts.js";

/** The longest that a search goes on, if it can stop early. */
export const SEARCH_MS = 1500;

/** A hint gets only the seat's view, so it cannot give away a secret. */
export interface HintRequest {
  readonly view: unknown;
  readonly seat: Seat;
}

/** A bot also gets only its seat's view. */
export interface BotRequest extends HintRequest {
  readonly bot: string;
  readonly seed: string;
}

/** A hint, with its move as a player would type it. */
export type WrittenHint = Hint<unknown> & { readonly text: string };

/** Asks for the part of a match's review that comes after a version. */
export interface ReviewRequest {
  readonly id: string;
  readonly after: number;
  /** Gives the save file, which need not be made until the review's turn has come. */
  readonly save: (signal?: AbortSignal) => Promise<Blob>;
}

/** Does one kind of thinking, as a flow's work. The signal tells that nobody waits for it any more. */
type Think<Request, Value> = (
  game: Game,
  request: Request,
  flow: Flow,
  signal?: AbortSignal,
) => Promise<Value>;

/**
 * Computes hints, solutions, bots' moves and reviews. A failed result says why there is no advice. An engine
 * with limits throws a `HostError` when it reaches one.
 */
export interface Engine {
  readonly hint: Think<HintRequest, Result<WrittenHint, string>>;
  readonly solution: Think<Header, Disclosure>;
  readonly botMove: Think<BotRequest, unknown>;
  /** Judges as many moves as it has time for, and at least one if any is left. */
  readonly review: Think<ReviewRequest, Result<ReviewPart, string>>;
}
