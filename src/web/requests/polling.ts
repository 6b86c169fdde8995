import { useEffect } from "preact/hooks";
import { pause } from "../../client/request.js";

/** One round of requests. It gives the milliseconds to wait before the next. */
type Poll = (signal: AbortSignal) => Promise<number>;

/** Polls while the page can be seen, and at once when it is seen again. */
export function usePolling(poll: Poll, inputs: readonly unknown[]): void {
  useEffect(() => {
    let stop = new AbortController();
    function restart(): void {
      stop.abort();
      stop = new AbortController();
      if (!document.hidden) void repeat(poll, stop.signal);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      stop.abort();
      document.removeEventListener("visibilitychange", restart);
    };
  }, inputs);
}

/** A round ends before the next begins, so that none pile up while the server is away. */
export async function repeat(poll: Poll, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) await pause(await poll(signal), signal);
}
