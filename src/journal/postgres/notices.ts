import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "./pool.js";

const CHANNEL = "turnwise";
const GATHER_MS = 10;
const RECONNECT_MS = 500;
/** A payload must be under 8,000 bytes, and an id is at most 64. */
const IDS_PER_NOTICE = 100;

export interface Notices {
  announce(match: string): void;
  listen(listener: (match: string) => void): void;
  close(): Promise<void>;
}

/**
 * Tells other servers which matches have changed. A lost notice is harmless, since they also poll.
 * Listening holds a connection for good, so it has a pool of its own, which is closed with it.
 */
export function postgresNotices(pool: Pool, listeners: Pool): Notices {
  const changed = new Set<string>();
  const closing = new AbortController();
  const { signal } = closing;
  let gathering: NodeJS.Timeout | undefined;

  // Notices are batched because NOTIFY takes a global lock. One per append cut throughput to a third.
  function flush(): void {
    gathering = undefined;
    const ids = [...changed];
    changed.clear();
    for (let from = 0; from < ids.length; from += IDS_PER_NOTICE) {
      pool
        .query("SELECT pg_notify($1, $2)", [CHANNEL, ids.slice(from, from + IDS_PER_NOTICE).join()])
        .catch(() => {});
    }
  }

  /** Returns when the connection has ended. */
  async function hear(listener: (match: string) => void): Promise<void> {
    const client = await listeners.connect();
    try {
      client.on("notification", ({ payload = "" }) =>
        payload.split(",").forEach((match) => listener(match)),
      );
      await Promise.all([once(client, "end", { signal }), client.query(`LISTEN ${CHANNEL}`)]);
    } finally {
      client.release(true);
    }
  }

  async function listen(listener: (match: string) => void): Promise<void> {
    while (!signal.aborted) {
      await hear(listener).catch(() => {});
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  return {
    announce(match) {
      changed.add(match);
      if (!signal.aborted) gathering ??= setTimeout(flush, GATHER_MS);
    },
    listen: (listener) => void listen(listener),
    async close() {
      closing.abort();
      clearTimeout(gathering);
      await listeners.close();
    },
  };
}
