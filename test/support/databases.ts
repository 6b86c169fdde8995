import { join } from "node:path";
import { vi } from "vitest";
import { openJournal } from "../../src/journal/open.js";
import { folder } from "./cli.js";

export const sqliteFile = () => join(folder(), "turnwise.db");
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

export async function storedMoves(database, id) {
  const journal = await openJournal(database);
  const rows = await journal.read(id, 1, 1e9);
  await journal.close();
  return rows.map(({ body }) => JSON.parse(body).entry.move);
}
