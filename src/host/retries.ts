// When the host tries its own work again, such as a bot's move or a deadline, after it has failed.
import { Unavailable } from "../journal/journal.js";
import { HostError } from "./errors.js";
import { RuleStopped } from "./sharing/time-slices.js";

export const AFTER_FAILURE_MS = 60_000;
/** Each try of a rule that loops holds everyone up for seconds. */
const AFTER_LOOP_MS = 86_400_000;

/** Another move came first, or the database was away, so the work can be tried again at once. */
export function isTemporary(thrown: unknown): boolean {
  return (
    thrown instanceof Unavailable || (thrown instanceof HostError && thrown.code === "StaleVersion")
  );
}

/** The milliseconds to wait after any other failure. */
export function delayAfter(thrown: unknown): number {
  return thrown instanceof RuleStopped ? AFTER_LOOP_MS : AFTER_FAILURE_MS;
}
