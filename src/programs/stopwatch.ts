// Time limits are measured with these, so that a busy machine makes a check slower and never stricter.
import { readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { attempt } from "../base/result.js";
import { activityOf, processorTimeOf } from "./activity.js";

/** Gives the milliseconds since it was made. */
export type Stopwatch = () => number;

/** Read a program's stopwatch at least this often, in milliseconds. */
export const TICK_MS = 100;

/**
 * Times a program, without the time for which it waited for a processor. Where the system does not
 * tell that, it is an ordinary stopwatch.
 */
export function programStopwatch(pid: number): Stopwatch {
  let [readAt, total] = [performance.now(), 0];
  let used: number | undefined;
  return () => {
    const passed = performance.now() - readAt;
    // Most answers come sooner, and then cost no look at the program.
    if (passed < TICK_MS / 2) return total;
    const before = used;
    [readAt, used] = [readAt + passed, processorTimeOf(pid)];
    const isBusy = activityOf(pid).type === "busy";
    // A long gap means that this process was held up, and so perhaps was the program.
    const lapse = Math.min(passed, 2 * TICK_MS);
    return (total += isBusy ? Math.max(0, Math.min(lapse, used - (before ?? used))) : lapse);
  };
}

/** Times a whole check. It runs slower by as much as there is more work than the processors can do. */
export function fairStopwatch(): Stopwatch {
  const processors = availableParallelism();
  let [readAt, total, crowding] = [performance.now(), 0, Math.max(1, load() / processors)];
  return () => {
    const passed = performance.now() - readAt;
    if (passed < TICK_MS) return total + passed / crowding;
    [readAt, total] = [readAt + passed, total + passed / crowding];
    crowding = Math.max(1, load() / processors);
    return total;
  };
}

/** How many threads want a processor: at this moment on Linux, and elsewhere over the last minute. */
function load(): number {
  const text = attempt(() => readFileSync("/proc/loadavg", "latin1"));
  const [runnable] = (text.ok && /\d+(?=\/)/.exec(text.value)) || [];
  return runnable === undefined ? loadavg()[0]! : Number(runnable);
}
