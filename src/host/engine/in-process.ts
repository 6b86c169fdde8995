import { disclosureOf } from "../../bots/disclosure.js";
import { computeReviewPart } from "./compute-review.js";
import { computeBotMove, computeHint } from "./compute.js";
import type { Engine } from "./engine.js";

/** An engine on the caller's own thread. It has no time limit, and a search blocks the thread. */
export const inProcessEngine: Engine = {
  hint: (game, request) => computeHint(game, request),
  solution: (game, header) => disclosureOf(game, header),
  botMove: (game, request) => computeBotMove(game, request),
  review: async (game, request) =>
    computeReviewPart(game, { ...request, save: await request.save() }),
};
