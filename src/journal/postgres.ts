import { messageOf } from "../base/result.js";
import { batches } from "./batches.js";
import { type Join, type Journal, type NewRow, type Row, Unavailable } from "./journal.js";
import { postgresNotices } from "./postgres-notices.js";
import { postgresPool } from "./postgres-pool.js";
import { routesOf } from "./postgres-routes.js";
import { migratePostgres } from "./postgres-schema.js";
import { postgresSweepSteps } from "./postgres-sweep.js";
import { parsePostgresUrl } from "./postgres-url.js";
import { hasHeader, isRetired, sweeper } from "./sweeper.js";

const STATEMENT_MS = 3000;

// With synchronous_commit off, a commit is acknowledged before it is on disk. It is turned on for each
// transaction, which also works behind a pooler. Every other value is durable, and is left alone.
const DURABLY = `CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) = 'on' ELSE true END`;
// ON CONFLICT is needed because, after a duplicate key, a COMMIT would silently roll back.
const JOIN = `INSERT INTO turnwise_joins SELECT $1, $2, $3, $4 WHERE ${DURABLY} AND ${hasHeader("$1")}
  ON CONFLICT DO NOTHING RETURNING match`;
// Every server inserts in the same order, so two batches cannot wait for each other. IS TRUE makes
// the planner hash `added`: as a join it is a nested loop, which is quadratic in the batch's size.
const APPEND = `WITH
  due AS (
    SELECT DISTINCT ON (match, version) *
    FROM json_to_recordset($1) AS sent
      (place integer, match text, version integer, body text, follows text, "awaitsBot" boolean)
    WHERE ${DURABLY} AND NOT ${isRetired("sent.match")} AND (follows IS NULL OR follows =
      (SELECT body FROM turnwise_rows WHERE match = sent.match AND version = sent.version - 1))
    ORDER BY match, version, place),
  added AS (
    INSERT INTO turnwise_rows SELECT match, version, body, $2 FROM due
    ON CONFLICT DO NOTHING RETURNING match, version),
  landed AS (
    SELECT * FROM due WHERE ((match, version) IN (SELECT match, version FROM added)) IS TRUE),
  awaited AS (
    INSERT INTO turnwise_awaiting_bots SELECT match FROM landed WHERE "awaitsBot"
    ON CONFLICT DO NOTHING),
  released AS (
    DELETE FROM turnwise_awaiting_bots
    WHERE match = ANY (ARRAY(SELECT match FROM landed WHERE NOT "awaitsBot")))
  SELECT place FROM landed`;

const SIZES = `SELECT id AS match,
    (coalesce((SELECT max(version) + 1 FROM turnwise_rows WHERE match = id), 0)
      + (SELECT count(*) FROM turnwise_joins WHERE match = id))::integer AS size
  FROM unnest($1::text[]) AS id`;

/** A journal in PostgreSQL, which any number of servers can share. Each commit is one statement. */
export async function postgresJournal(url: string): Promise<Journal> {
  const routes = routesOf(parsePostgresUrl(url, process.env));
  await migratePostgres(routes);
  const pool = postgresPool(routes, STATEMENT_MS);
  const notices = postgresNotices(pool, postgresPool(routes, STATEMENT_MS));

  async function query<Found extends object>(sql: string, ...values: unknown[]): Promise<Found[]> {
    try {
      return await pool.query<Found>(sql, values);
    } catch (thrown) {
      throw new Unavailable(messageOf(thrown), { cause: thrown });
    }
  }

  const appends = batches<{ row: NewRow; awaitsBot?: boolean }>(async (writes) => {
    const sent = writes.map(({ row, awaitsBot }, place) => ({ place, awaitsBot, ...row }));
    const landed = await query<{ place: number }>(APPEND, JSON.stringify(sent), Date.now());
    const places = new Set(landed.map(({ place }) => place));
    return sent.map(({ place }) => places.has(place));
  });

  const sweeps = sweeper(postgresSweepSteps(query));

  function announced(match: string, isNew: boolean): boolean {
    if (isNew) notices.announce(match);
    return isNew;
  }

  return {
    append: async (row, awaitsBot) => announced(row.match, await appends.add({ row, awaitsBot })),
    read: (match, from, to) =>
      query<Row>(
        `SELECT match, version, body FROM turnwise_rows
         WHERE match = $1 AND version >= $2 AND version < $3 AND ${hasHeader("$1")} ORDER BY version`,
        match,
        from,
        to,
      ),
    join: async ({ match, seat, body }) =>
      announced(match, (await query(JOIN, match, seat, body, Date.now())).length === 1),
    joins: (match) =>
      query<Join>("SELECT match, seat, body FROM turnwise_joins WHERE match = $1", match),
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
    deleteIdle: sweeps.deleteIdle,
    watch: (listener) => notices.listen(listener),
    async close() {
      await sweeps.stop();
      await appends.drain();
      await Promise.all([notices.close(), pool.close()]);
    },
  };
}
