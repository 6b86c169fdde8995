import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { onTestFinished, vi } from "vitest";
import { openJournal } from "../../../src/journal/open.js";
import { folder } from "../cli.js";

export const sqliteFile = () => join(folder(), "turnwise.db");
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Opens a journal that is closed after the test. */
export async function opened(database) {
  const journal = await openJournal(String(database));
  onTestFinished(() => journal.close());
  return journal;
}

/** Runs one statement on a SQLite file. */
export async function inSqlite(file, text) {
  const database = new DatabaseSync(file);
  const rows = database.prepare(text).all();
  database.close();
  return rows;
}

/** Begins a statement with a table `numbers`, whose `n` runs from 1 to `last`. */
export const countTo = (last) =>
  `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`;

/** A time that is later than all that has been written, and no later than all that will be. */
export async function nextMoment() {
  await setTimeout(3);
  return Date.now();
}

export async function storedMoves(database, id) {
  const journal = await openJournal(database);
  const rows = await journal.read(id, 1, 1e9);
  await journal.close();
  return rows.map(({ body }) => JSON.parse(body).entry.move);
}
