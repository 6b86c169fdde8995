import { disclosureOf } from "../../bots/disclosure.js";
import type { TimeLeft } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";
import type { Header } from "../../core/match/match.js";
import { computeReviewPart, type ReviewJob } from "./compute-review.js";
import { computeBotMove, computeHint } from "./compute.js";
import type { BotRequest, HintRequest } from "./engine.js";
import type { ReviewPart } from "./review-parts.js";

/** An engine's work, as it is sent to another thread. */
export type Job =
  | { readonly type: "hint"; readonly request: HintRequest }
  | { readonly type: "solution"; readonly header: Header }
  | { readonly type: "botMove"; readonly request: BotRequest }
  | { readonly type: "review"; readonly request: ReviewJob };

/** `keep` is given a review's moves as they are judged. */
export function runJob(
  game: Game,
  job: Job,
  startClock: () => TimeLeft,
  keep?: (judged: ReviewPart<string>) => void,
): Promise<unknown> {
  switch (job.type) {
    case "hint":
      return computeHint(game, job.request, startClock);
    case "solution":
      return disclosureOf(game, job.header, startClock());
    case "botMove":
      return computeBotMove(game, job.request, startClock);
    case "review":
      return computeReviewPart(game, job.request, startClock, keep);
  }
}
