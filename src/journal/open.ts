import { messageOf } from "../base/result.js";
import type { Journal } from "./journal.js";

/** Opens a PostgreSQL URL, a SQLite file or ":memory:", and loads only the driver that it needs. */
export async function openJournal(database: string): Promise<Journal> {
  // A mistyped URL must not be treated as a path, because an error would then show its password.
  const [scheme] = /^(?:[a-z][\w+.-]*(?=:\/\/)|postgres(?:ql)?(?=:))/i.exec(database) ?? [];
  try {
    if (database === ":memory:") return (await import("./memory.js")).memoryJournal();
    if (scheme === undefined) return await (await import("./sqlite.js")).sqliteJournal(database);
    if (!/^postgres(ql)?:\/\//.test(database))
      throw new Error("It must be a file's path, or a postgres:// URL.");
    return await (await import("./postgres.js")).postgresJournal(database);
  } catch (thrown) {
    // A URL may hold a password, before its host or in its query.
    const name =
      scheme === undefined ? database : database.replace(/(:\/*).*@/, "$1").replace(/\?.*/, "");
    const cause =
      thrown instanceof AggregateError
        ? thrown.errors.map(messageOf).join(", ")
        : messageOf(thrown);
    throw new Error(`Cannot open the database ${name}: ${cause}`, { cause: thrown });
  }
}
