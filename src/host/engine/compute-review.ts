import { ok, orThrow, type Result } from "../../base/result.js";
import { advisorFor } from "../../bots/advisor.js";
import { planReview } from "../../bots/played-moves.js";
import { type Reviewer, reviewerOf } from "../../bots/reviewer.js";
import { NO_DEADLINE, type TimeLeft } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";
import { parseRecord } from "../../record/record.js";
import type { ReviewPart } from "./review-parts.js";

/** A `ReviewRequest` whose save file has been made. */
export interface ReviewJob {
  readonly id: string;
  readonly after: number;
  readonly save: Blob;
}

/** The review that this thread last left unfinished. Its next part goes on with what has been worked out. */
let unfinished:
  | { readonly game: Game; readonly id: string; readonly reviewer: Reviewer }
  | undefined;

/**
 * Judges moves until the time is up. A search cannot be interrupted, and may cost the thread its life,
 * so before each one `keep` is given the moves that it has not had yet.
 */
export async function computeReviewPart(
  game: Game,
  { id, after, save }: ReviewJob,
  startClock?: () => TimeLeft,
  keep?: (judged: ReviewPart<string>) => void,
): Promise<Result<ReviewPart, string>> {
  const advisor = await advisorFor(game);
  if (!advisor.ok) return advisor;
  const { summary, moves } = planReview(game, orThrow(parseRecord(await save.text())), { after });
  const reviewer =
    unfinished?.game === game && unfinished.id === id
      ? unfinished.reviewer
      : reviewerOf(game, advisor.value);
  unfinished = undefined;

  const judged: string[] = [];
  let [kept, next] = [0, after];
  let timeLeft = NO_DEADLINE;
  for (const played of moves) {
    // The clock starts here, since the replay up to the first move can itself take seconds.
    if (judged.length === 0) timeLeft = startClock?.() ?? NO_DEADLINE;
    else if (!reviewer.knows(played)) {
      if (timeLeft() <= 0) {
        unfinished = { game, id, reviewer };
        return ok({ ...summary, moves: new Blob([judged.join()]), next });
      }
      keep?.({ ...summary, moves: judged.slice(kept).join(), next });
      kept = judged.length;
    }
    judged.push(JSON.stringify(reviewer.judge(played)));
    next = played.version;
  }
  return ok({ ...summary, moves: new Blob([judged.join()]) });
}
