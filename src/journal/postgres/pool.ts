import { setMaxListeners } from "node:events";
import { Socket } from "node:net";
import pg from "pg";
import { messageOf } from "../../base/result.js";
import { RouteClient } from "./client.js";
import type { PostgresRoute } from "./routes.js";

/** How long the client waits past the server's own timeout, before it takes the host for vanished. */
const GRACE_MS = 1000;
const CANNOT_CONNECT_NOW = "57P03";

const NO_TLS = /does not support SSL/;
/** What to write instead, by the words of pg, Node and PostgreSQL. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [NO_TLS, "To allow plain text, write sslmode=prefer."],
  [/no encryption|SSL off/, "If it takes only TLS, write sslmode=require."],
  [/self.signed|unable to (get|verify).*certificate$/, "Name its authority with sslrootcert=FILE."],
  [/client certificate/, "Name one with sslcert=FILE&sslkey=FILE."],
  [/bad decrypt|interrupted or cancelled/, "Give the key's password with sslpassword."],
  [/password must be/, "Write postgres://USER:PASSWORD@HOST/NAME, or set PGPASSWORD."],
  [/timeout/, "To wait longer, write connect_timeout=SECONDS."],
];

/** Connections to whichever of a URL's routes works. */
export interface Pool {
  /** The caller releases the client. */
  connect(): Promise<pg.PoolClient>;
  query<Found extends object>(sql: string, values: unknown[]): Promise<Found[]>;
  close(): Promise<void>;
}

/** By default pg waits for ever, so each statement gets a limit, unless the URL has its own. */
export function postgresPool(routes: readonly PostgresRoute[], defaultStatementMs: number): Pool {
  const { statement_timeout, query_timeout, connectionTimeoutMillis } = routes[0]!.config;
  const statementMs = statement_timeout || defaultStatementMs;
  const directMs = query_timeout ?? statementMs + GRACE_MS;
  // A pooler lets a client in at once, so it is a query that waits for the database to wake.
  const pooledMs = query_timeout ?? statementMs + connectionTimeoutMillis;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  // A pool of pg's can reach only one host in one way, so each route has its own.
  const pools = routes.map((route) => {
    const config = {
      ...route.config,
      statement_timeout: undefined,
      query_timeout: pooledMs,
      stream: () => new Socket({ signal: closing.signal }),
    };
    const pool = new pg.Pool({
      connectionTimeoutMillis,
      Client: RouteClient.bind(null, { ...route, config }),
      onConnect: (client) => client instanceof RouteClient && client.setUp(statementMs),
    });
    // The pool replaces an idle connection that dies, and no request is affected.
    return { place: route.place, pool: pool.on("error", () => {}) };
  });
  let latest = pools[0]!;

  /** Keeps to a route while it has connections, and otherwise starts from the first, as psql would. */
  async function connect(): Promise<pg.PoolClient> {
    const failures: FailedConnection[] = [];
    for (const next of latest.pool.totalCount > 0 ? new Set([latest, ...pools]) : pools) {
      const { place } = next;
      if (failures.some((failure) => failure.place === place && isAway(failure.thrown))) continue;
      try {
        const client = await next.pool.connect();
        latest = next;
        return client;
      } catch (thrown) {
        failures.push({ place, thrown });
      }
    }
    throw new Error(explain(failures), { cause: failures.at(-1)!.thrown });
  }

  return {
    connect,
    async query<Found extends object>(text: string, values: unknown[]) {
      const client = await connect();
      const isPooled = client instanceof RouteClient && client.isPooled;
      const query = { text, values, query_timeout: isPooled ? pooledMs : directMs };
      try {
        const { rows } = await client.query<Found>(query);
        client.release();
        return rows;
      } catch (thrown) {
        client.release(true);
        throw thrown;
      }
    },
    async close() {
      // A connection that is still being made could otherwise take all of connect_timeout.
      const timer = setTimeout(() => closing.abort(), directMs);
      await Promise.all(pools.flatMap(({ pool }) => (pool.ending ? [] : [pool.end()])));
      clearTimeout(timer);
    },
  };
}

interface FailedConnection {
  readonly place: string;
  readonly thrown: unknown;
}

/** Whether it is the host that failed, so that trying it with or without TLS would not help. */
function isAway(thrown: unknown): boolean {
  if (thrown instanceof pg.DatabaseError) return thrown.code === CANNOT_CONNECT_NOW;
  return /^(connect|getaddrinfo) E|timeout/.test(causeOf(thrown));
}

/** A name with several addresses fails with an error for each, and no message of its own. */
function causeOf(thrown: unknown): string {
  return (thrown instanceof AggregateError ? thrown.errors : [thrown]).map(messageOf).join(", ");
}

function explain(failures: readonly FailedConnection[]): string {
  const hasOneHost = failures.every(({ place }) => place === failures[0]!.place);
  const sentences = failures.flatMap(({ place, thrown }) => {
    const cause = causeOf(thrown).trim().replace(/\.$/, "");
    const hasOtherWay = failures.filter((failure) => failure.place === place).length > 1;
    if (hasOtherWay && NO_TLS.test(cause)) return [];
    const advice = ADVICE.filter(([words]) => words.test(cause)).map(([, text]) => text);
    return [hasOneHost ? `${cause}.` : `At ${place}: ${cause}.`, ...advice];
  });
  return [...new Set(sentences)].join(" ");
}
