import { quote } from "../base/phrases.js";
import { err, ok, type Result } from "../base/result.js";
import type { Advisor } from "../core/capabilities/strategies.js";
import type { Game } from "../core/game.js";
import type { Review } from "../core/review.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import type { MatchRecord } from "../record/record.js";
import { advisorFor } from "./advisor.js";
import { planReview } from "./played-moves.js";
import { reviewerOf } from "./reviewer.js";

/** How a match is reviewed. */
export interface ReviewSettings {
  /** Reviews this seat's moves alone. Without it, an unfinished match with secrets has none reviewed. */
  readonly seat?: Seat;
  /** Is called before each move is judged, with the fraction of them that is done. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Compares each move of a match with the best one, judged from what its player could see at the time.
 * It uses the game's `strategies`, or else a general search, which needs `sample`. The failure says
 * what the game lacks.
 */
export async function reviewMatch<T extends GameTypes>(
  game: Game<T>,
  record: MatchRecord<NoInfer<T>>,
  settings: ReviewSettings = {},
): Promise<Result<Review<T["move"]>, string>> {
  if (record.header.game !== game.name)
    return err(`This is a match of ${quote(record.header.game)}, not of ${game.name}.`);
  const advisor = await advisorFor(game);
  return advisor.ok ? ok(reviewBy(game, advisor.value, record, settings)) : advisor;
}

export function reviewBy(
  game: Game,
  advisor: Advisor,
  record: MatchRecord,
  { seat, onProgress }: ReviewSettings = {},
): Review {
  const { summary, length, moves } = planReview(game, record, { seat });
  const reviewer = reviewerOf(game, advisor);
  const reviewed = Array.from(moves, (played, done) => {
    onProgress?.(done / length);
    return reviewer.judge(played);
  });
  return { ...summary, moves: reviewed };
}
