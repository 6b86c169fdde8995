import { on } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../base/result.js";
import type { GameInfo } from "../../host/api.js";
import { PACKAGE_CODE } from "../../server/boards/bundling.js";
import type { LawsVerdict } from "../api.js";

/** How long a game may take to load, or to play one match under the laws. */
const PATIENCE_SECONDS = 10;
/** The laws and a new thread each take a core, which the page needs first, to reload. */
export const PAGE_FIRST_MS = 400;

export type TryoutMessage =
  | { readonly type: "progress" }
  | { readonly type: "loaded"; readonly info: GameInfo }
  | { readonly type: "checked"; readonly verdict: LawsVerdict }
  | { readonly type: "failed"; readonly message: string };

/** A game on a thread of its own, which loads it and then holds it to the laws. */
export interface Tryout {
  /** Once it has come, the game is known to load and to deal without looping. */
  readonly info: GameInfo;
  /** There is none if the tryout was called off. */
  readonly verdict: Promise<LawsVerdict | undefined>;
}

/** Gives a function that tries the module at a URL, until its signal. One thread is kept ready until `end`. */
export function tryouts(end: AbortSignal): (url: string, signal: AbortSignal) => Promise<Tryout> {
  let spare: Worker | undefined;
  end.addEventListener("abort", () => void spare?.terminate());

  return async (url, signal) => {
    const thread = spare ?? newThread();
    spare = undefined;
    thread.postMessage(url, []);
    const results = resultsOf(thread, signal);
    const first = await results
      .next()
      .finally(() =>
        setTimeout(() => end.aborted || (spare ??= newThread()), PAGE_FIRST_MS).unref(),
      );
    if (first.value?.type !== "loaded") throw new Error("The game gave no answer.");
    const verdict = results.next().then(
      ({ value }) => (value?.type === "checked" ? value.verdict : unchecked("It gave no answer.")),
      (thrown: unknown) => (signal.aborted ? undefined : unchecked(messageOf(thrown))),
    );
    return { info: first.value.info, verdict: verdict.finally(() => void results.return()) };
  };
}

function newThread(): Worker {
  // What the rules print would come a hundred times over.
  const thread = new Worker(join(PACKAGE_CODE, "dev/editions/tryout-thread.js"), {
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  for (const output of [thread.stdout, thread.stderr]) output.resume();
  // A tryout hears of an error for itself, and one that comes before or after it does no harm.
  thread.on("error", () => {});
  return thread;
}

/** Yields what the thread finds, and throws if it fails or falls silent. */
async function* resultsOf(
  thread: Worker,
  signal: AbortSignal,
): AsyncGenerator<TryoutMessage, void> {
  let timer: NodeJS.Timeout | undefined;
  const stopped = new Error(`It was stopped after ${PATIENCE_SECONDS} s. It may loop for ever.`);
  try {
    for await (const [heard] of on(thread, "message", { signal, close: ["exit"] })) {
      const message: TryoutMessage = heard;
      timer =
        timer?.refresh() ??
        setTimeout(() => thread.emit("error", stopped), 1000 * PATIENCE_SECONDS);
      if (message.type === "failed") throw new Error(message.message);
      if (message.type !== "progress") yield message;
    }
  } finally {
    clearTimeout(timer);
    void thread.terminate();
  }
}

function unchecked(why: string): LawsVerdict {
  return { laws: "were not checked", report: `The laws could not be checked. ${why}` };
}
