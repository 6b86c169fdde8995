import { messageOf } from "../base/result.js";
import type { Journal } from "./journal.js";

/** The journal at a PostgreSQL URL, in a SQLite file, or in ":memory:". Only its driver is loaded. */
export async function openJournal(database: string): Promise<Journal> {
  // A mistyped URL must not be taken for a file, whose name a message would show whole.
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
