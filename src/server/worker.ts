// This runs in a worker thread that may be terminated at any moment, so it must never load SQLite.
import { reviewMatch } from "../bots/review.js";
import { computeBotMove, computeHint } from "../host/engine/compute.js";
import type { BotRequest, HintRequest } from "../host/engine/engine.js";
import type { MatchRecord } from "../record/record.js";
import { gameIn } from "./game-in.js";

export type WorkerJob =
  | { readonly type: "hint"; readonly request: HintRequest }
  | { readonly type: "botMove"; readonly request: BotRequest }
  | { readonly type: "review"; readonly record: MatchRecord };

/** A game cannot be sent to a thread, so the message says where to import it from. */
export interface WorkerMessage {
  readonly module: string;
  readonly name: string;
  readonly job: WorkerJob;
}

export default async function work({ module, name, job }: WorkerMessage): Promise<unknown> {
  const game = await gameIn(module, name);
  switch (job.type) {
    case "hint":
      return computeHint(game, job.request);
    case "botMove":
      return computeBotMove(game, job.request);
    case "review":
      return reviewMatch(game, job.record);
  }
}
