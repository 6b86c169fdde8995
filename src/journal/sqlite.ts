import { setImmediate } from "node:timers/promises";
import { messageOf } from "../core/result.js";
import { type Join, type Journal, type Row, Unavailable } from "./journal.js";
import { inTransaction, openSqlite, whileBusy } from "./sqlite-file.js";

const LOCKED_MS = 2000;

/** A journal in one SQLite file. Writes that come at once share a commit, and so one sync. */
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

  let batch: { readonly writes: (() => boolean)[]; readonly done: Promise<boolean[]> } | undefined;

  async function commit(writes: readonly (() => boolean)[]): Promise<boolean[]> {
    // Requests that arrived during the last sync are read in this turn of the event loop.
    await setImmediate();
    batch = undefined;
    // One failure fails them all: a full disk undoes the whole transaction, and not just one insert.
    return available(() => inTransaction(database, () => writes.map((act) => act())));
  }

  async function write(act: () => boolean): Promise<boolean> {
    if (batch === undefined) {
      const writes: (() => boolean)[] = [];
      batch = { writes, done: commit(writes) };
    }
    const index = batch.writes.push(act) - 1;
    return (await batch.done)[index]!;
  }

  return {
    append: ({ match, version, body, follows }, awaitsBot) =>
      write(() => {
        const isNew = insertRow.run(match, version, body, follows ?? null).changes === 1;
        if (isNew && awaitsBot !== undefined) (awaitsBot ? awaitBot : releaseBot).run(match);
        return isNew;
      }),
    read,
    join: ({ match, seat, body }) => write(() => insertJoin.run(match, seat, body).changes === 1),
    joins,
    sizes: async (matches) =>
      new Map((await sizes(JSON.stringify(matches))).map(({ match, size }) => [match, size])),
    awaitingBots: async () => (await awaiting()).map(({ match }) => match),
    async close() {
      await batch?.done.catch(() => undefined);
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
