import type { Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Review } from "../../core/review.js";
import type { Hint } from "../../core/strategies.js";
import type { Seat } from "../../core/vocabulary.js";
import type { MatchRecord } from "../../record/record.js";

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

/**
 * Computes hints, bots' moves and reviews. A failed result says why there is no advice. An engine
 * with limits throws a `HostError` when it reaches one.
 */
export interface Engine {
  /** How many bots the host may run at once. */
  readonly botsAtOnce: number;
  hint(game: Game, request: HintRequest): Promise<Result<WrittenHint, string>>;
  botMove(game: Game, request: BotRequest): Promise<unknown>;
  review(game: Game, record: MatchRecord): Promise<Result<Review, string>>;
}
