import { messageOf } from "../base/result.js";
import { isPostgresUrl, mistakeIn, withoutSecrets } from "./database-name.js";
import type { Journal } from "./journal.js";

/** Opens a PostgreSQL URL, a SQLite file or ":memory:", and loads only the driver that it needs. */
export async function openJournal(database: string): Promise<Journal> {
  if (database === ":memory:") return (await import("./memory.js")).memoryJournal();
  const mistake = mistakeIn(database);
  try {
    if (mistake === undefined) return await (await import("./sqlite.js")).sqliteJournal(database);
    if (!isPostgresUrl(database))
      throw new Error(`It must be a file's path, or a postgres:// URL. ${mistake}`);
    // A secret that was read from a file often keeps its line's end.
    return await (await import("./postgres.js")).postgresJournal(database.trimEnd());
  } catch (thrown) {
    const name = mistake === undefined ? database : withoutSecrets(database);
    throw new Error(`Cannot open the database${name ? ` ${name}` : ""}: ${messageOf(thrown)}`, {
      cause: thrown,
    });
  }
}
