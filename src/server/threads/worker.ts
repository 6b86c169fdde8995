// This runs in a worker thread that may be terminated at any moment, so it must never load SQLite.
import type { MessagePort } from "node:worker_threads";
import type { TimeLeft } from "../../core/agents/player.js";
import { type Job, runJob } from "../../host/engine/jobs.js";
import { gameIn } from "../game-in.js";
import { giveWay } from "../give-way.js";

/** A review's moves are sent to `judged` as they come. */
export type WorkerJob = Job & { readonly judged?: MessagePort };

/** A game cannot be sent to a thread, so the message says where to import it from. */
export interface WorkerMessage {
  readonly module: string;
  readonly name: string;
  readonly job: WorkerJob;
  /**
   * The milliseconds that a search may take, in shared memory, since a busy thread reads no messages.
   * They are lowered when others are waiting, and set to 0 when nobody wants the result.
   */
  readonly searchMs: Int32Array;
}

giveWay();

export default async function work({
  module,
  name,
  job,
  searchMs,
}: WorkerMessage): Promise<unknown> {
  const game = await gameIn(module, name);
  function startClock(): TimeLeft {
    const start = performance.now();
    return () => start + Atomics.load(searchMs, 0) - performance.now();
  }
  return runJob(game, job, startClock, (part) => job.judged?.postMessage(part, []));
}
