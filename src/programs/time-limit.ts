import { programStopwatch, TICK_MS } from "./stopwatch.js";

/**
 * Calls `onOver` once a program has had so many milliseconds of its own, however long a busy machine
 * takes to give them. It returns a function that cancels this.
 */
export function limitTime(
  pid: number | undefined,
  milliseconds: number,
  onOver: () => void,
): () => void {
  // A program that could not be started has no id, and its end is about to be reported.
  const elapsed = pid === undefined ? () => 0 : programStopwatch(pid);
  const timer = setInterval(() => {
    if (elapsed() < milliseconds) return;
    clearInterval(timer);
    onOver();
  }, TICK_MS);
  return () => clearInterval(timer);
}
