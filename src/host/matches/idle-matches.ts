import type { Journal } from "../../journal/journal.js";
import type { HostLog } from "../log.js";
import { repeat, type Scheduler } from "../sharing/scheduler.js";

const HOUR_MS = 3_600_000;

/** Deletes the matches that have been idle for so many days, now and from time to time, until stopped. */
export function deleteIdleMatches(
  journal: Journal,
  days: number,
  scheduler: Scheduler,
  log: HostLog,
): () => void {
  if (days === Infinity) return () => {};
  if (!(days > 0)) throw new RangeError(`idleDays must be above 0, not ${days}.`);
  const idleMs = days * 24 * HOUR_MS;

  // No cache needs to be told, because every read and every write checks its match against the journal.
  return repeat(scheduler, Math.min(HOUR_MS, idleMs), async () => {
    try {
      const { length } = await journal.deleteIdle(Date.now() - idleMs);
      if (length > 0) log.info({ matches: length }, "idle matches were deleted");
    } catch (thrown) {
      log.warn({ err: thrown }, "idle matches could not be deleted");
    }
  });
}
