import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { isObject } from "../../base/json.js";
import { messageOf } from "../../base/result.js";
import { Unavailable } from "../journal.js";
import { inspect, migrate } from "./schema.js";

const SQLITE_BUSY = 5;
const OPENING_MS = 10_000;
const LOCKED_MS = 2000;

/** Opens a file, and creates or migrates it if necessary. */
export function openSqlite(path: string): Promise<DatabaseSyncInstance> {
  // Two processes that open a new file at once get "locked", whatever SQLite's own timeout.
  return whileBusy(OPENING_MS, () => {
    if (existsSync(path)) inspectUntouched(path);
    // SQLite would read a relative path that begins with "file:" as a URI.
    const database = new DatabaseSync(resolve(path), { timeout: 0 });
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
  // Each move changes a page of the index, so a new file gets small pages, and a checkpoint takes more.
  database.exec("PRAGMA page_size = 2048; PRAGMA wal_autocheckpoint = 2000");
  // A reopened WAL file defaults to NORMAL, which survives a killed process but not a power cut. On
  // macOS only fullfsync flushes the drive's cache, and it covers checkpoints as well as commits.
  database.exec("PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  const isDurable = database
    .prepare(
      `SELECT 1 FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync
       WHERE journal_mode = 'wal' AND synchronous = 2 AND fullfsync`,
    )
    .get();
  if (!isDurable) throw new Error("It cannot be put in WAL mode with synchronous=FULL.");
  if (!inspect(database).isCurrent) inTransaction(database, () => migrate(database));
}

/** Refuses a file that is not ours to change, before it is opened in any way that could change it. */
function inspectUntouched(path: string): void {
  const real = realpathSync(path);
  if (statSync(real).isDirectory())
    throw new Error("It is a folder. Name a file, such as games.db.");
  // Even a reader creates a -wal and a -shm file, unless the file is immutable. But that would hide
  // what is in a -wal file that is already there.
  const mode = existsSync(`${real}-wal`) ? "mode=ro" : "immutable=1";
  const database = new DatabaseSync(`${pathToFileURL(real).href}?${mode}`, { readOnly: true });
  try {
    inspect(database);
  } finally {
    database.close();
  }
}
