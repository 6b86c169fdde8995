import { setTimeout } from "node:timers/promises";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { isObject } from "../base/json.js";
import { messageOf } from "../base/result.js";
import { requireKnownSchema, Unavailable } from "./journal.js";

/** Each step leads to the next schema version. A released one is never changed. */
const migrationsAt = (now: number): string[] => [
  // The rowid keeps new rows together on the last page. Without it, commits took 50% longer.
  `CREATE TABLE turnwise_rows (
     match TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (match, version)
   ) STRICT;
   CREATE TABLE turnwise_joins (
     match TEXT NOT NULL, seat INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (match, seat)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE turnwise_awaiting_bots (match TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;`,
  // Older rows read as the default without being rewritten, so they count as written now.
  `ALTER TABLE turnwise_rows ADD COLUMN written_at INTEGER NOT NULL DEFAULT ${now};
   ALTER TABLE turnwise_joins ADD COLUMN written_at INTEGER NOT NULL DEFAULT ${now};`,
];

const SQLITE_BUSY = 5;
const OPENING_MS = 10_000;
const LOCKED_MS = 2000;

/** Opens a file, and creates or migrates it if necessary. */
export function openSqlite(path: string): Promise<DatabaseSyncInstance> {
  // Two processes that open a new file at once get "locked", whatever SQLite's own timeout.
  return whileBusy(OPENING_MS, () => {
    const database = new DatabaseSync(path, { timeout: 0 });
    try {
      prepare(database);
      return database;
    } catch (thrown) {
      database.close();
      throw thrown;
    }
  });
}

/** Waits a little for a lock, and reports any failure as an outage. */
export async function available<Value>(act: () => Value): Promise<Value> {
  try {
    return await whileBusy(LOCKED_MS, act);
  } catch (thrown) {
    throw new Unavailable(messageOf(thrown), { cause: thrown });
  }
}

/** Tries again while another connection holds the lock. SQLite's own waiting would block the thread. */
async function whileBusy<Value>(milliseconds: number, act: () => Value): Promise<Value> {
  const deadline = performance.now() + milliseconds;
  for (let pause = 1; ; pause = Math.min(2 * pause, 50)) {
    try {
      return act();
    } catch (thrown) {
      const isBusy = isObject(thrown) && (Number(thrown.errcode) & 0xff) === SQLITE_BUSY;
      if (!isBusy || performance.now() > deadline) throw thrown;
    }
    await setTimeout(pause);
  }
}

export function inTransaction<Value>(database: DatabaseSyncInstance, act: () => Value): Value {
  database.exec("BEGIN IMMEDIATE");
  try {
    const value = act();
    database.exec("COMMIT");
    return value;
  } finally {
    // A full disk has already rolled it all back, and ROLLBACK would then throw too.
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

function prepare(database: DatabaseSyncInstance): void {
  const migrations = migrationsAt(Date.now());
  const pragma = (name: string): unknown => {
    const row: unknown = database.prepare(`PRAGMA ${name}`).get();
    return isObject(row) ? Object.values(row)[0] : undefined;
  };
  const version = (): number => {
    const found = Number(pragma("user_version"));
    requireKnownSchema(found, migrations.length);
    return found;
  };

  // This comes before anything that writes, so that a newer file is left as it was.
  const isCurrent = version() === migrations.length;
  // A reopened WAL file defaults to NORMAL, which survives a killed process but not a power cut.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (pragma("journal_mode") !== "wal" || pragma("synchronous") !== 2) {
    throw new Error("It cannot be put in WAL mode with synchronous=FULL.");
  }
  if (isCurrent) return;
  inTransaction(database, () => {
    for (const migration of migrations.slice(version())) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
