import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { isObject } from "../base/json.js";
import type { Game } from "../core/game.js";
import { joined } from "../host/engine/compute.js";
import type { Engine } from "../host/engine/engine.js";
import { HostError } from "../host/errors.js";
import type { Flow } from "../host/sharing/fair-queue.js";
import { threadShares } from "./thread-shares.js";
import type { WorkerJob, WorkerMessage } from "./worker.js";

const MOST_WAITING = 64;
const IDLE_MS = 60_000;
/** The longest that a search goes on, if it can stop early. */
const SEARCH_MS = 1500;
/** A thread is costly to replace, so a job that nobody wants gets this long to stop by itself. */
const GRACE_MS = 2000;

/** An engine on a bounded pool of threads, so that a search never delays a move. */
export interface WorkerPool extends Engine {
  close(): Promise<void>;
}

/** `modules` has the URL that workers import each game from. `seconds` limits each job. */
export function workerPool(modules: ReadonlyMap<Game, string>, seconds: number): WorkerPool {
  // With three, a client's long review leaves a thread for its other matches, and one for other clients.
  const threads = Math.max(3, Math.min(5, availableParallelism()));
  const shares = threadShares(threads, Math.min(SEARCH_MS, Math.ceil(500 * seconds)));
  const pool = new Piscina<WorkerMessage>({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // The pool replaces a thread that fails between jobs, and no request is affected.
  pool.on("error", () => {});

  /** Aborts when the time limit is reached, from now. The caller stops the clock. */
  function timeLimit(): { readonly limit: AbortController; readonly timer: NodeJS.Timeout } {
    const limit = new AbortController();
    const tooLong = (): void =>
      limit.abort(new HostError("ThinkingTooLong", `No answer was found in ${seconds} s.`));
    return { limit, timer: setTimeout(tooLong, seconds * 1000) };
  }

  /** Runs a job in a flow's turn. The job is dropped when `signal` comes, wherever it is. */
  async function run<Value>(
    game: Game,
    job: () => WorkerJob | Promise<WorkerJob>,
    flow: Flow,
    signal: AbortSignal,
  ): Promise<Value> {
    const module = modules.get(game);
    if (module === undefined)
      throw new HostError("NoAdvice", `This server cannot advise on ${game.name}.`);
    const { allowance, release } = await shares.acquire(flow, signal);
    const { limit, timer } = timeLimit();
    const dropped = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => {
        Atomics.store(allowance, 0, 0);
        setTimeout(() => limit.abort(), GRACE_MS).unref();
        reject(signal.reason);
      });
    });
    const work = async (): Promise<Value> =>
      pool.run({ module, name: game.name, job: await job(), allowance }, { signal: limit.signal });
    const done = work().finally(() => (clearTimeout(timer), release()));
    return Promise.race([done, dropped]).catch((thrown: unknown) => {
      if (isObject(thrown) && thrown.code === "ERR_WORKER_OUT_OF_MEMORY")
        throw new HostError("ThinkingTooLong", "No answer was found within a thread's memory.");
      throw limit.signal.aborted ? limit.signal.reason : thrown;
    });
  }

  /** A person is waiting for advice, so the wait for a thread counts towards its time. */
  async function advise<Value>(
    game: Game,
    job: (signal: AbortSignal) => WorkerJob | Promise<WorkerJob>,
    flow: Flow,
    signal: AbortSignal | undefined,
  ): Promise<Value> {
    signal?.throwIfAborted();
    if (shares.waitingIn(flow) >= MOST_WAITING)
      throw new HostError("TooBusy", "Too many of your requests are waiting for advice.");
    const { limit, timer } = timeLimit();
    signal?.addEventListener("abort", () => limit.abort(signal.reason));
    return run<Value>(game, () => job(limit.signal), flow, limit.signal).finally(() =>
      clearTimeout(timer),
    );
  }

  return {
    hint: (game, request, flow, signal) =>
      advise(game, () => ({ type: "hint", request }), flow, signal),
    solution: (game, header, flow, signal) =>
      advise(game, () => ({ type: "solution", header }), flow, signal),
    botMove: (game, request, flow, signal = new AbortController().signal) =>
      run(game, () => ({ type: "botMove", request }), flow, signal),
    review: (game, save, flow, signal) =>
      advise(
        game,
        async (end) => ({ type: "review", save: await joined(save, end) }),
        flow,
        signal,
      ),
    close: () => pool.destroy(),
  };
}
