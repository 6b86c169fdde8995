import type { Journal, PlayTime } from "../../journal/journal.js";

/** A reading is run on locally for this long, and then the journal is asked again. */
const FRESH_MS = 500;
/** A longer silence of all servers is an outage, and not a slow moment. */
const OUTAGE_MS = 2000;
/** A host that knows that it was away takes any missed tick for one. */
const KNOWN_OUTAGE_MS = 1000;
/** Clients wait up to this long before they try a lost server again. */
const GRACE_MS = 3000;

/** The time that matches' clocks run on. Servers share it, and it stands still while none is up. */
export interface PlayClock {
  /** Asking keeps the time running, so a host must ask often while any match has a deadline. */
  now(): Promise<number>;
  /** Tells whether the journal has just answered with no deadline to keep, or has failed to answer. */
  report(state: "idle" | "away"): void;
}

export function playClock(journal: Journal): PlayClock {
  let last: (PlayTime & { readonly readAt: number }) | undefined;
  let ticking: Promise<number> | undefined;
  let wasAway = true;

  async function tick(): Promise<number> {
    const longestGap = wasAway ? KNOWN_OUTAGE_MS : OUTAGE_MS;
    wasAway = true;
    const time = await journal.tick(longestGap, GRACE_MS);
    wasAway = false;
    last = { ...time, readAt: performance.now() };
    return time.now;
  }

  return {
    async now() {
      const age = performance.now() - (last?.readAt ?? -Infinity);
      if (last && age < FRESH_MS) return last.now + Math.floor(Math.max(0, age - last.heldFor));
      return (ticking ??= tick().finally(() => (ticking = undefined)));
    },
    report: (state) => void (wasAway = state === "away"),
  };
}
