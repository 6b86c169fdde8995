import { messageOf } from "../base/result.js";
import { isPostgresUrl, mistakeIn, withoutSecrets } from "./database-name.js";
import type { Journal } from "./journal.js";

/** Opens a PostgreSQL URL, a SQLite file or ":memory:", and loads only the driver that it needs. */
export async function openJournal(database: string): Promise<Journal> {
  if (database === ":memory:") return (await import("./memory.js")).memoryJournal();
  const isUrl = isPostgresUrl(database);
  const mistake = isUrl ? undefined : mistakeIn(database);
  try {
    if (mistake !== undefined)
      throw new Error(`It must be a file's path, or a postgres:// URL. ${mistake}`);
    // A secret that was read from a file often keeps its line's end.
    if (isUrl)
      return await (await import("./postgres/journal.js")).postgresJournal(database.trimEnd());
    return await (await import("./sqlite/journal.js")).sqliteJournal(database);
  } catch (thrown) {
    const name = isUrl || mistake !== undefined ? withoutSecrets(database) : database;
    throw new Error(`Cannot open the database${name ? ` ${name}` : ""}: ${messageOf(thrown)}`, {
      cause: thrown,
    });
  }
}
