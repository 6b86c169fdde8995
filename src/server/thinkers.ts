import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Result } from "../base/result.js";
import type { Listing } from "./catalogue.js";
import { Refusal } from "./problem.js";
import type { Question, Task } from "./thinker.js";

const MOST_WAITING = 64;
const IDLE_MS = 60_000;

/** A bounded pool of threads for hints, reviews and bots, so that none of them holds up a move. */
export interface Thinkers {
  readonly threads: number;
  ask(listing: Listing, question: Question): Promise<unknown>;
  close(): Promise<void>;
}

export function thinkers(seconds: number): Thinkers {
  // Two at the least, so that one long search does not keep every hint waiting.
  const threads = Math.max(2, Math.min(4, availableParallelism() - 1));
  const pool = new Piscina<Task, Result<unknown, string>>({
    filename: new URL("thinker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    maxQueue: MOST_WAITING,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // A thread that fails between tasks is replaced, and is nobody's error.
  pool.on("error", () => {});

  return {
    threads,
    async ask({ game, module }, question) {
      if (module === undefined)
        throw new Refusal(422, "NoAdvice", `This server cannot advise on ${game.name}.`);
      if (pool.queueSize >= MOST_WAITING)
        throw new Refusal(503, "TooBusy", "Too many are waiting for advice.");
      const signal = AbortSignal.timeout(seconds * 1000);
      const answer = await pool
        .run({ module, name: game.name, question }, { signal })
        .catch((thrown: unknown) => {
          throw signal.aborted
            ? new Refusal(503, "ThinkingTooLong", `No answer was found in ${seconds} s.`)
            : thrown;
        });
      if (answer.ok) return answer.value;
      throw new Refusal(422, "NoAdvice", answer.error);
    },
    close: () => pool.destroy(),
  };
}
