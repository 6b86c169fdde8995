import { LRUCache } from "lru-cache";
import type { Scheduler } from "./scheduler.js";

/** A shorter slice is free. It is many times what an ordinary move takes. */
const LONG_SLICE_MS = 2;
const LONG_SLICE_SHARE = 1 / 5;
/** This forgives a few long slices, such as one in which garbage was collected. */
const CREDIT_MS = 500;
const LONGEST_REST_MS = 1000;
/** A client that has had the host to itself for so long is in nobody's way. */
const ALONE_MS = 10_000;

/**
 * Holds each client's long slices to a fifth of the time. Taking turns is not enough, because a request
 * needs several turns of the event loop, and could wait for a long slice in each of them.
 */
export interface Rests {
  /** Notes that a client has work to do. */
  meet(client: string): void;
  /** Counts a slice of so many milliseconds against a client, who may then have to rest. */
  charge(client: string, took: number): void;
  isResting(client: string): boolean;
}

export function rests(scheduler: Scheduler, onRested: () => void): Rests {
  /** When each client will have made up for its long slices. */
  const paidAt = new LRUCache<string, number>({ max: 1000 });
  const resting = new Set<string>();
  let latest: string | undefined;
  let sharedAt = -Infinity;

  return {
    meet(client) {
      if (client !== (latest ?? client)) sharedAt = performance.now();
      latest = client;
    },
    charge(client, took) {
      const now = performance.now();
      if (took < LONG_SLICE_MS || now > sharedAt + ALONE_MS) return;
      const owed = Math.max(0, (paidAt.get(client) ?? 0) - now) + took / LONG_SLICE_SHARE;
      const rest = Math.min(owed - CREDIT_MS, LONGEST_REST_MS);
      paidAt.set(client, now + CREDIT_MS + rest);
      if (rest <= 0) return;
      resting.add(client);
      scheduler.after(rest, () => {
        resting.delete(client);
        onRested();
      });
    },
    isResting: (client) => resting.has(client),
  };
}
