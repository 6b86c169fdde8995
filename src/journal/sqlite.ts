import { messageOf } from "../base/result.js";
import { batches } from "./batches.js";
import { type Join, type Journal, type Row, Unavailable } from "./journal.js";
import { inTransaction, openSqlite, whileBusy } from "./sqlite-file.js";

const LOCKED_MS = 2000;

/** A journal in one SQLite file. */
export async function sqliteJournal(path: string): Promise<Journal> {
  const database = await openSqlite(path);
  const insertRow = database.prepare(`INSERT OR IGNORE INTO turnwise_rows SELECT ?1, ?2, ?3
     WHERE ?4 IS NULL OR ?4 = (SELECT body FROM turnwise_rows WHERE match = ?1 AND version = ?2 - 1)`);
  const insertJoin = database.prepare("INSERT OR IGNORE INTO turnwise_joins VALUES (?, ?, ?)");
  const awaitBot = database.prepare("INSERT OR IGNORE INTO turnwise_awaiting_bots VALUES (?)");
  const releaseBot = database.prepare("DELETE FROM turnwise_awaiting_bots WHERE match = ?");

  function query<Found>(sql: string): (...values: (string | number)[]) => Promise<Found[]> {
    const statement = database.prepare(sql);
    return (...values) => available((): Found[] => statement.all(...values));
  }
  const read = query<Row>(
    "SELECT * FROM turnwise_rows WHERE match = ? AND version >= ? AND version < ? ORDER BY version",
  );
  const joins = query<Join>("SELECT * FROM turnwise_joins WHERE match = ?");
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

  return {
    append: ({ match, version, body, follows }, awaitsBot) =>
      writes.add(() => {
        const isNew = insertRow.run(match, version, body, follows ?? null).changes === 1;
        if (isNew && awaitsBot !== undefined) (awaitsBot ? awaitBot : releaseBot).run(match);
        return isNew;
      }),
    read,
    join: ({ match, seat, body }) =>
      writes.add(() => insertJoin.run(match, seat, body).changes === 1),
    joins,
    sizes: async (matches) =>
      new Map((await sizes(JSON.stringify(matches))).map(({ match, size }) => [match, size])),
    awaitingBots: async () => (await awaiting()).map(({ match }) => match),
    async close() {
      await writes.drain();
      if (database.isOpen) database.close();
    },
  };
}

async function available<Value>(act: () => Value): Promise<Value> {
  try {
    return await whileBusy(LOCKED_MS, act);
  } catch (thrown) {
    throw new Unavailable(messageOf(thrown), { cause: thrown });
  }
}
