import { LRUCache } from "lru-cache";
import type { Scheduler } from "./scheduler.js";

/** Each millisecond of long tasks makes a debt of this many, which passing time pays off. */
const DEBT_PER_MS = 5;
/** A client rests while it owes more than this. It forgives a few pauses to collect garbage. */
const CREDIT_MS = 500;
const MOST_DEBT_MS = 1500;
/** A client that has had the host to itself for so long is in nobody's way. */
const ALONE_MS = 10_000;

/**
 * Holds each client's long tasks to a fifth of the time. Taking turns is not enough, because a request
 * needs several turns of the event loop, and could wait for a long task in each of them.
 */
export interface Rests {
  /** Is told of each task, to know whether the host is shared. */
  noteWork(client: string): void;
  /** Counts so many milliseconds against a client, who may then have to rest. */
  charge(client: string, took: number): void;
  isResting(client: string): boolean;
}

export function rests(scheduler: Scheduler, onRested: () => void): Rests {
  const debtFreeAt = new LRUCache<string, number>({ max: 1000 });
  const resting = new Set<string>();
  let latest: string | undefined;
  let sharedAt = -Infinity;

  return {
    noteWork(client) {
      if (latest !== undefined && latest !== client) sharedAt = performance.now();
      latest = client;
    },
    charge(client, took) {
      const now = performance.now();
      if (now > sharedAt + ALONE_MS) return;
      const unpaid = Math.max(0, (debtFreeAt.get(client) ?? 0) - now);
      const debt = Math.min(unpaid + DEBT_PER_MS * took, MOST_DEBT_MS);
      debtFreeAt.set(client, now + debt);
      if (debt <= CREDIT_MS || resting.has(client)) return;
      resting.add(client);
      scheduler.after(debt - CREDIT_MS, () => {
        resting.delete(client);
        onRested();
      });
    },
    isResting: (client) => resting.has(client),
  };
}
