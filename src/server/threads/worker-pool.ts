import { availableParallelism } from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { Piscina } from "piscina";
import { isObject } from "../../base/json.js";
import { ok, type Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { type Engine, type ReviewRequest, SEARCH_MS } from "../../host/engine/engine.js";
import { joinedParts, type ReviewPart } from "../../host/engine/review-parts.js";
import { HostError } from "../../host/errors.js";
import type { Flow } from "../../host/sharing/fair-queue.js";
import { threadShares } from "./thread-shares.js";
import type { WorkerJob, WorkerMessage } from "./worker.js";

const MOST_WAITING = 64;
const IDLE_MS = 60_000;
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
    const { searchMs, release } = await shares.acquire(flow, signal);
    const { limit, timer } = timeLimit();
    const dropped = new Promise<never>((_, reject) => {
      signal.addEventListener("abort", () => {
        Atomics.store(searchMs, 0, 0);
        setTimeout(() => limit.abort(), GRACE_MS).unref();
        reject(signal.reason);
      });
    });
    async function work(): Promise<Value> {
      const message = { module: module!, name: game.name, job: await job(), searchMs };
      const transferList = message.job.judged ? [message.job.judged] : [];
      return pool.run(message, { signal: limit.signal, transferList });
    }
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
    const drop = (): void => limit.abort(signal?.reason);
    signal?.addEventListener("abort", drop);
    return run<Value>(game, () => job(limit.signal), flow, limit.signal).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", drop);
    });
  }

  /** If a move takes too long or fails, those that were judged before it are the part. */
  async function review(
    game: Game,
    { id, after, save }: ReviewRequest,
    flow: Flow,
    signal?: AbortSignal,
  ): Promise<Result<ReviewPart, string>> {
    const { port1: inbox, port2: judged } = new MessageChannel();
    async function job(end: AbortSignal): Promise<WorkerJob> {
      return { type: "review", request: { id, after, save: await save(end) }, judged };
    }
    try {
      return await advise(game, job, flow, signal);
    } catch (thrown) {
      const parts = signal?.aborted ? [] : [...waitingAt(inbox)];
      if (parts.length === 0) throw thrown;
      return ok(joinedParts(parts));
    } finally {
      inbox.close();
    }
  }

  return {
    hint: (game, request, flow, signal) =>
      advise(game, () => ({ type: "hint", request }), flow, signal),
    solution: (game, header, flow, signal) =>
      advise(game, () => ({ type: "solution", header }), flow, signal),
    botMove: (game, request, flow, signal = new AbortController().signal) =>
      run(game, () => ({ type: "botMove", request }), flow, signal),
    review,
    close: () => pool.destroy(),
  };
}

function* waitingAt(port: MessagePort): Iterable<ReviewPart<string>> {
  for (let next; (next = receiveMessageOnPort(port)) !== undefined;) yield next.message;
}
