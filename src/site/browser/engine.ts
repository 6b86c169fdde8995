import type { Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Engine } from "../../host/engine/engine.js";
import type { Job } from "../../host/engine/jobs.js";
import { HostError } from "../../host/errors.js";

/** What the worker is sent. It answers with a result. */
export interface WorkerMessage {
  readonly name: string;
  readonly job: Job;
}

/** An engine on one worker, which is fetched at the first job, and replaced if it takes too long. */
export function workerEngine(script: URL, seconds: number): Engine {
  let worker: Worker | undefined;
  let latest: Promise<unknown> = Promise.resolve();

  function send<Value>(message: WorkerMessage): Promise<Value> {
    const working = (worker ??= new Worker(script, { type: "module" }));
    const done = new AbortController();
    const { signal } = done;
    return new Promise<Value>((resolve, reject) => {
      function giveUp(reason: HostError): void {
        working.terminate();
        worker = undefined;
        reject(reason);
      }
      const tooLong = new HostError("ThinkingTooLong", `No answer was found in ${seconds} s.`);
      const unloaded = new HostError("NoAdvice", "The bots could not be loaded. Reload the page.");
      const hear = ({ data }: MessageEvent<Result<Value, string>>): void =>
        data.ok ? resolve(data.value) : reject(new Error(data.error));
      AbortSignal.timeout(1000 * seconds).addEventListener("abort", () => giveUp(tooLong), {
        signal,
      });
      working.addEventListener("error", () => giveUp(unloaded), { signal });
      working.addEventListener("message", hear, { signal });
      working.postMessage(message, []);
    }).finally(() => done.abort());
  }

  function run<Value>({ name }: Game, job: Job, signal?: AbortSignal): Promise<Value> {
    const answer = latest.then(() => (signal?.throwIfAborted(), send<Value>({ name, job })));
    latest = answer.catch(() => {});
    return answer;
  }

  return {
    hint: (game, request, _, signal) => run(game, { type: "hint", request }, signal),
    solution: (game, header, _, signal) => run(game, { type: "solution", header }, signal),
    botMove: (game, request, _, signal) => run(game, { type: "botMove", request }, signal),
    review: async (game, request, _, signal) =>
      run(game, { type: "review", request: { ...request, save: await request.save() } }, signal),
  };
}
