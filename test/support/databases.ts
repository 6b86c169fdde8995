import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { openJournal } from "../../src/journal/open.js";
import { folder } from "./cli.js";

export const sqliteFile = () => join(folder(), "turnwise.db");
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Opens a journal that is closed after the test. */
export async function opened(database) {
  const journal = await openJournal(String(database));
  onTestFinished(() => journal.close());
  return journal;
}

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
