import pg from "pg";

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

/** Tells other servers which matches have changed. A lost notice is harmless, since they also poll. */
export function postgresNotices(pool: pg.Pool, config: pg.ClientConfig): Notices {
  const changed = new Set<string>();
  let [gathering, retry]: (NodeJS.Timeout | undefined)[] = [];
  let listening: pg.Client | undefined;
  let isClosed = false;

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

  function listen(listener: (match: string) => void): void {
    const client = (listening = new pg.Client(config));
    function again(): void {
      if (listening !== client || isClosed) return;
      listening = undefined;
      client.end().catch(() => {});
      retry = setTimeout(() => listen(listener), RECONNECT_MS);
    }
    client.on("error", again).on("end", again);
    client.on("notification", ({ payload = "" }) =>
      payload.split(",").forEach((match) => listener(match)),
    );
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .catch(again);
  }

  return {
    announce(match) {
      changed.add(match);
      if (!isClosed) gathering ??= setTimeout(flush, GATHER_MS);
    },
    listen,
    async close() {
      isClosed = true;
      clearTimeout(gathering);
      clearTimeout(retry);
      await listening?.end().catch(() => {});
    },
  };
}
