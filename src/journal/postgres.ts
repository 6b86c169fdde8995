import pg from "pg";
import { messageOf } from "../core/result.js";
import { type Join, type Journal, type Row, Unavailable } from "./journal.js";
import { postgresNotices } from "./postgres-notices.js";
import { migratePostgres } from "./postgres-schema.js";

// With synchronous_commit off, a commit is acknowledged before it is on disk. Set for one transaction,
// it holds behind a pooler too. Any other value is at least that safe, and stays.
const DURABLY = `CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) = 'on' ELSE true END`;
// ON CONFLICT, because after a duplicate key a COMMIT would roll back in silence.
const insertInto = (table: string, condition: string): string =>
  `INSERT INTO ${table} SELECT $1::text, $2::integer, $3 WHERE ${DURABLY} AND (${condition})
   ON CONFLICT DO NOTHING RETURNING match`;
const INSERT_ROW = insertInto(
  "turnwise_rows",
  "$4::text IS NULL OR $4 = (SELECT body FROM turnwise_rows WHERE match = $1 AND version = $2 - 1)",
);
const INSERT_JOIN = insertInto("turnwise_joins", "true");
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

/** Migrates the database, and gives the settings to connect to it with. */
async function prepare(url: string, setsTimeout = true): Promise<pg.ClientConfig> {
  // By default pg waits for ever, on a lock or on a host that has vanished.
  const patientFor = (milliseconds: number): pg.ClientConfig => ({
    connectionString: url,
    connectionTimeoutMillis: 3000,
    statement_timeout: setsTimeout && milliseconds,
    query_timeout: milliseconds + 1000,
    keepAlive: true,
  });
  try {
    await migratePostgres(patientFor(60_000));
    return patientFor(3000);
  } catch (thrown) {
    // PgBouncer refuses a connection that sets it. The client's own timeout then has to do.
    if (setsTimeout && /startup parameter.*statement_timeout/.test(messageOf(thrown)))
      return prepare(url, false);
    throw thrown;
  }
}

/** A journal in PostgreSQL, which any number of servers can share. Each write is one statement. */
export async function postgresJournal(url: string): Promise<Journal> {
  const config = await prepare(url);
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

  async function write(sql: string, match: string, ...values: unknown[]): Promise<boolean> {
    const isNew = (await query(sql, match, ...values)).length === 1;
    if (isNew) notices.announce(match);
    return isNew;
  }

  return {
    append: ({ match, version, body, follows }, awaitsBot) =>
      write(
        awaitsBot === undefined ? INSERT_ROW : awaitsBot ? AWAIT_BOT : RELEASE_BOT,
        match,
        version,
        body,
        follows,
      ),
    read: (match, from, to) =>
      query<Row>(
        "SELECT * FROM turnwise_rows WHERE match = $1 AND version >= $2 AND version < $3 ORDER BY version",
        match,
        from,
        to,
      ),
    join: ({ match, seat, body }) => write(INSERT_JOIN, match, seat, body),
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
