import { messageOf } from "../../base/result.js";
import { batches } from "../batches.js";
import { type Journal, type NewRow, type PlayTime, Unavailable } from "../journal.js";
import { reads } from "../reads.js";
import { sweeper } from "../sweeper.js";
import { DROP_DEADLINE, insertBeside, MOVE_DEADLINE, RELIST, tick } from "../writes.js";
import { postgresNotices } from "./notices.js";
import { postgresPool } from "./pool.js";
import { routesOf } from "./routes.js";
import { migratePostgres } from "./schema.js";
import { postgresSweepSteps } from "./sweep.js";
import { parsePostgresUrl } from "./url.js";
import { appendStatement, batchOf, durably, JOIN } from "./writes.js";

const STATEMENT_MS = 3000;

const NOTE = durably(insertBeside("notes"));
// The database's clock is used, so the servers' need not agree. Unlike now(), it is read again after
// waiting for another server's tick. The empty DELETE needs a move's lock, so time stops when moves do.
const TICK = durably(
  tick("(extract(epoch FROM clock_timestamp()) * 1000)::bigint"),
  "DELETE FROM turnwise_rows WHERE false",
);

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

  async function change(sql: string, ...values: unknown[]): Promise<void> {
    await query(durably(`${sql} RETURNING match`), ...values);
  }

  const appends = batches<NewRow>(async (rows) => {
    const landed = await query<{ place: number }>(appendStatement(rows), batchOf(rows), Date.now());
    const places = new Set(landed.map(({ place }) => place));
    return rows.map((_, place) => places.has(place));
  });

  const sweeps = sweeper(postgresSweepSteps(query));

  function announced(match: string, isNew: boolean): boolean {
    if (isNew) notices.announce(match);
    return isNew;
  }

  return {
    ...reads(query, "SELECT value FROM json_array_elements_text($1)"),
    append: async (row) => announced(row.match, await appends.add(row)),
    async join({ match, seat, body, due = null, isListed = false }) {
      const joined = await query(JOIN, match, seat, body, Date.now(), due, isListed);
      return announced(match, joined.length === 1);
    },
    note: async ({ match, number, body }) =>
      announced(match, (await query(NOTE, match, number, body, Date.now())).length === 1),
    reschedule: ({ match, due }, next) =>
      next === null ? change(DROP_DEADLINE, match, due) : change(MOVE_DEADLINE, match, due, next),
    tick: async (longestGap, grace) => (await query<PlayTime>(TICK, longestGap, grace))[0]!,
    relist: (match, staleAt) => change(RELIST, match, staleAt),
    deleteIdle: sweeps.deleteIdle,
    watch: (listener) => notices.listen(listener),
    async close() {
      await sweeps.stop();
      await appends.drain();
      await Promise.all([notices.close(), pool.close()]);
    },
  };
}
