import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Game } from "../core/game.js";
import type { Engine } from "../host/engine/engine.js";
import { HostError } from "../host/errors.js";
import type { WorkerJob, WorkerMessage } from "./worker.js";

const MOST_WAITING = 64;
const IDLE_MS = 60_000;

/** An engine on a bounded pool of threads, so that a search never delays a move. */
export interface WorkerPool extends Engine {
  close(): Promise<void>;
}

/** `modules` has the URL that workers import each game from. `seconds` limits each job. */
export function workerPool(modules: ReadonlyMap<Game, string>, seconds: number): WorkerPool {
  // There are at least two threads, so that one long search does not keep every hint waiting.
  const threads = Math.max(2, Math.min(4, availableParallelism() - 1));
  const pool = new Piscina<WorkerMessage>({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    maxQueue: MOST_WAITING,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // The pool replaces a thread that fails between jobs, and no request is affected.
  pool.on("error", () => {});

  async function run<Value>(game: Game, job: WorkerJob): Promise<Value> {
    const module = modules.get(game);
    if (module === undefined)
      throw new HostError("NoAdvice", `This server cannot advise on ${game.name}.`);
    if (pool.queueSize >= MOST_WAITING)
      throw new HostError("TooBusy", "Too many are waiting for advice.");
    const signal = AbortSignal.timeout(seconds * 1000);
    return pool.run({ module, name: game.name, job }, { signal }).catch((thrown: unknown) => {
      throw signal.aborted
        ? new HostError("ThinkingTooLong", `No answer was found in ${seconds} s.`)
        : thrown;
    });
  }

  return {
    // One thread is left free for hints, because a person is waiting for those.
    botsAtOnce: threads - 1,
    hint: (game, request) => run(game, { type: "hint", request }),
    botMove: (game, request) => run(game, { type: "botMove", request }),
    review: (game, record) => run(game, { type: "review", record }),
    close: () => pool.destroy(),
  };
}
