import { pause } from "../../client/request.js";
import { useTask } from "./task.js";
import { useIsVisible } from "./watched.js";

/** One round of requests. It gives the milliseconds to wait before the next. */
type Poll = (signal: AbortSignal) => Promise<number>;

/** Polls while the page can be seen, and at once when it is seen again. */
export function usePolling(poll: Poll, inputs: readonly unknown[]): void {
  const isVisible = useIsVisible();
  useTask((signal) => isVisible && repeat(poll, signal), [isVisible, ...inputs]);
}

/** A round ends before the next begins, so that none pile up while the server is away. */
export async function repeat(poll: Poll, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) await pause(await poll(signal), signal);
}
