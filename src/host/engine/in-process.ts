import { reviewMatch } from "../../bots/review.js";
import { portableScheduler } from "../scheduler.js";
import { computeBotMove, computeHint } from "./compute.js";
import type { Engine } from "./engine.js";

/** An engine on the caller's own thread. It has no time limit, and a search blocks the thread. */
export const inProcessEngine: Engine = {
  botsAtOnce: 1,
  hint: computeHint,
  async botMove(game, request) {
    // Without a pause, two bots on a journal in memory would hold the thread for their whole match.
    await portableScheduler.pause();
    return computeBotMove(game, request);
  },
  review: reviewMatch,
};
