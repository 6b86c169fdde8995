import { createParser } from "eventsource-parser";
import { err, ok, type Result } from "../base/result.js";
import type { GameTypes } from "../core/vocabulary.js";
import type { Snapshot } from "../host/api.js";
import type { Problem } from "./problem.js";
import {
  type Call,
  type ClientSettings,
  fromServer,
  hasType,
  mayPass,
  pause,
  pauseAfter,
  prepare,
  problemOf,
  waitAskedBy,
} from "./request.js";

/** The server sends something every 15 s, so a connection that is quiet for longer is dead. */
const SILENCE_MS = 40_000;

/** Where a stream begins, and how to stop it. */
export interface StreamSettings {
  /** The version that is already known. Without it, the stream begins with the latest. */
  readonly after?: number;
  readonly signal?: AbortSignal;
}

/**
 * Yields each version in order until the match ends, and reconnects as often as needed. It uses
 * `fetch`, since EventSource cannot send a token.
 */
export async function* stream<T extends GameTypes>(
  call: Call,
  { after, signal }: StreamSettings,
  { onConnection }: ClientSettings,
): AsyncIterable<Result<Snapshot<T>, Problem>> {
  const init = prepare(call);
  if (!init.ok) return yield init;
  const { headers } = init.value;
  let last = after;
  const isWanted = (): boolean => !signal?.aborted;
  for (let failures = 0; isWanted(); failures++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    let wait = 0;
    signal?.addEventListener("abort", hangUp);
    try {
      if (last !== undefined) headers.set("last-event-id", String(last));
      const response = await unlessSilent(
        fetch(call.url, { headers, signal: connection.signal }),
        hangUp,
      );
      if (response.status === 204) return;
      if (!response.ok || !hasType(response, "text/event-stream")) {
        const problem = problemOf(response, await unlessSilent(response.text(), hangUp));
        if (!mayPass(problem)) return yield err(problem);
        wait = waitAskedBy(response);
      } else {
        onConnection?.(true);
        for await (const data of eventsOf(response, hangUp)) {
          const snapshot = fromServer<Snapshot<T>>(data);
          [last, failures] = [snapshot.version, 0];
          yield ok(snapshot);
          if (snapshot.outcome !== "playing" || !isWanted()) return;
        }
      }
    } catch {
      // The next connection resumes after the last version that was seen.
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    if (isWanted()) onConnection?.(false);
    await pause(Math.max(wait, pauseAfter(failures)), signal);
  }
}

async function* eventsOf(response: Response, hangUp: () => void): AsyncIterable<string> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (;;) {
    const { done, value } = await unlessSilent(reader.read(), hangUp);
    if (done) return;
    parser.feed(value);
    yield* events.splice(0);
  }
}

function unlessSilent<Value>(waiting: Promise<Value>, hangUp: () => void): Promise<Value> {
  const timer = setTimeout(hangUp, SILENCE_MS);
  return waiting.finally(() => clearTimeout(timer));
}
