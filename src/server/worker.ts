// This runs in a worker thread that may be terminated at any moment, so it must never load SQLite.
import { getPriority, setPriority } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { disclosureOf } from "../bots/disclosure.js";
import type { Header } from "../core/match.js";
import type { TimeLeft } from "../core/player.js";
import { computeBotMove, computeHint } from "../host/engine/compute.js";
import type { BotRequest, HintRequest } from "../host/engine/engine.js";
import { computeReviewPart, type ReviewJob } from "../host/engine/review-parts.js";
import { gameIn } from "./game-in.js";

export type WorkerJob =
  | { readonly type: "hint"; readonly request: HintRequest }
  | { readonly type: "solution"; readonly header: Header }
  | { readonly type: "botMove"; readonly request: BotRequest }
  | { readonly type: "review"; readonly request: ReviewJob; readonly judged: MessagePort };

/** A game cannot be sent to a thread, so the message says where to import it from. */
export interface WorkerMessage {
  readonly module: string;
  readonly name: string;
  readonly job: WorkerJob;
  /**
   * The milliseconds that a search may take, in shared memory, since a busy thread reads no messages.
   * They are lowered when others are waiting, and set to 0 when nobody wants the result.
   */
  readonly allowance: Int32Array;
}

// Searches give way to the thread that answers requests. Only on Linux has each thread its own priority.
if (process.platform === "linux") setPriority(Math.min(getPriority() + 7, 19));

export default async function work({
  module,
  name,
  job,
  allowance,
}: WorkerMessage): Promise<unknown> {
  const game = await gameIn(module, name);
  function startClock(): TimeLeft {
    const start = performance.now();
    return () => start + Atomics.load(allowance, 0) - performance.now();
  }

  switch (job.type) {
    case "hint":
      return computeHint(game, job.request, startClock);
    case "solution":
      return disclosureOf(game, job.header, startClock());
    case "botMove":
      return computeBotMove(game, job.request, startClock);
    case "review":
      return computeReviewPart(game, job.request, startClock, (part) =>
        job.judged.postMessage(part, []),
      );
  }
}
