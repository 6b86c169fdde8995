import { batches } from "./batches.js";
import type { Join, Journal, Row } from "./journal.js";
import { available, inTransaction, openSqlite } from "./sqlite-file.js";
import { sqliteSweepSteps } from "./sqlite-sweep.js";
import { hasHeader, isRetired, sweeper } from "./sweeper.js";

/** A journal in one SQLite file. */
export async function sqliteJournal(path: string): Promise<Journal> {
  const database = await openSqlite(path);
  const mayFollow = `(?2 > 0 OR NOT ${isRetired("?1")})
     AND (?4 IS NULL OR ?4 = (SELECT body FROM turnwise_rows WHERE match = ?1 AND version = ?2 - 1))`;
  // A row whose body is null is ignored. SELECT … WHERE would copy each row through a temporary table.
  const insertRow = database.prepare(
    `INSERT OR IGNORE INTO turnwise_rows VALUES (?1, ?2, CASE WHEN ${mayFollow} THEN ?3 END, ?5)`,
  );
  const insertJoin = database.prepare(
    `INSERT OR IGNORE INTO turnwise_joins SELECT ?1, ?2, ?3, ?4 WHERE ${hasHeader("?1")}`,
  );
  const awaitBot = database.prepare("INSERT OR IGNORE INTO turnwise_awaiting_bots VALUES (?)");
  const releaseBot = database.prepare("DELETE FROM turnwise_awaiting_bots WHERE match = ?");

  function query<Found>(sql: string): (...values: (string | number)[]) => Promise<Found[]> {
    const statement = database.prepare(sql);
    return (...values) => available((): Found[] => statement.all(...values));
  }
  const read = query<Row>(
    `SELECT match, version, body FROM turnwise_rows
     WHERE match = ?1 AND version >= ?2 AND version < ?3 AND ${hasHeader("?1")} ORDER BY version`,
  );
  const joins = query<Join>("SELECT match, seat, body FROM turnwise_joins WHERE match = ?");
  const awaiting = query<{ match: string }>("SELECT match FROM turnwise_awaiting_bots");
  const sizes = query<{ match: string; size: number }>(
    `SELECT value AS match,
       coalesce((SELECT max(version) + 1 FROM turnwise_rows WHERE match = value), 0)
         + (SELECT count(*) FROM turnwise_joins WHERE match = value) AS size
     FROM json_each(?)`,
  );

  // One failed write fails its whole batch, because a full disk rolls back the whole transaction.
  const writes = batches<() => boolean>((acts) =>
    available(() => inTransaction(database, () => acts.map((act) => act()))),
  );
  const sweeps = sweeper(sqliteSweepSteps(database, writes));

  return {
    append: ({ match, version, body, follows }, awaitsBot) =>
      writes.add(() => {
        const isNew =
          insertRow.run(match, version, body, follows ?? null, Date.now()).changes === 1;
        if (isNew && awaitsBot !== undefined) (awaitsBot ? awaitBot : releaseBot).run(match);
        return isNew;
      }),
    read,
    join: ({ match, seat, body }) =>
      writes.add(() => insertJoin.run(match, seat, body, Date.now()).changes === 1),
    joins,
    sizes: async (matches) =>
      new Map((await sizes(JSON.stringify(matches))).map(({ match, size }) => [match, size])),
    awaitingBots: async () => (await awaiting()).map(({ match }) => match),
    deleteIdle: sweeps.deleteIdle,
    async close() {
      await sweeps.stop();
      await writes.drain();
      if (database.isOpen) database.close();
    },
  };
}
