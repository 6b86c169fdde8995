import pg from "pg";
import { messageOf } from "../core/result.js";
import { type Join, type Journal, type Row, Unavailable } from "./journal.js";
import { postgresNotices } from "./postgres-notices.js";
import { migratePostgres } from "./postgres-schema.js";

// ON CONFLICT, because after a duplicate key a COMMIT would roll back in silence.
const INSERT_ROW =
  "INSERT INTO turnwise_rows VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING match";
const withBots = (change: string): string =>
  `WITH added AS (${INSERT_ROW}), bots AS (${change}) SELECT match FROM added`;
const AWAIT_BOT = withBots(
  "INSERT INTO turnwise_awaiting_bots SELECT match FROM added ON CONFLICT DO NOTHING",
);
const RELEASE_BOT = withBots(
  "DELETE FROM turnwise_awaiting_bots WHERE match IN (SELECT match FROM added)",
);

const SIZES = `SELECT id AS match,
    (coalesce((SELECT max(version) + 1 FROM turnwise_rows WHERE match = id), 0)
      + (SELECT count(*) FROM turnwise_joins WHERE match = id))::integer AS size
  FROM unnest($1::text[]) AS id`;

/** A journal in PostgreSQL, which any number of servers can share. Each write is one statement. */
export async function postgresJournal(url: string): Promise<Journal> {
  // By default pg waits for ever, on a lock or on a host that has vanished.
  const config = {
    connectionString: url,
    connectionTimeoutMillis: 3000,
    statement_timeout: 3000,
    query_timeout: 4000,
    keepAlive: true,
  };
  await migratePostgres({ ...config, statement_timeout: 60_000, query_timeout: 61_000 });
  const pool = new pg.Pool(config);
  // An idle connection that dies is replaced by the pool, and is nobody's error.
  pool.on("error", () => {});
  const notices = postgresNotices(pool, config);

  async function query<Found extends object>(sql: string, ...values: unknown[]): Promise<Found[]> {
    try {
      return (await pool.query<Found>(sql, values)).rows;
    } catch (thrown) {
      throw new Unavailable(messageOf(thrown), { cause: thrown });
    }
  }

  async function write(sql: string, match: string, place: number, body: string): Promise<boolean> {
    const isNew = (await query(sql, match, place, body)).length === 1;
    if (isNew) notices.announce(match);
    return isNew;
  }

  return {
    append: ({ match, version, body }, awaitsBot) =>
      write(
        awaitsBot === undefined ? INSERT_ROW : awaitsBot ? AWAIT_BOT : RELEASE_BOT,
        match,
        version,
        body,
      ),
    read: (match, from, to) =>
      query<Row>(
        "SELECT * FROM turnwise_rows WHERE match = $1 AND version >= $2 AND version < $3 ORDER BY version",
        match,
        from,
        to,
      ),
    join: ({ match, seat, body }) =>
      write(
        "INSERT INTO turnwise_joins VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING match",
        match,
        seat,
        body,
      ),
    joins: (match) => query<Join>("SELECT * FROM turnwise_joins WHERE match = $1", match),
    sizes: async (matches) =>
      new Map(
        (await query<{ match: string; size: number }>(SIZES, matches)).map(({ match, size }) => [
          match,
          size,
        ]),
      ),
    awaitingBots: async () =>
      (await query<{ match: string }>("SELECT match FROM turnwise_awaiting_bots")).map(
        ({ match }) => match,
      ),
    watch: (listener) => notices.listen(listener),
    async close() {
      await notices.close();
      if (!pool.ending) await pool.end();
    },
  };
}
