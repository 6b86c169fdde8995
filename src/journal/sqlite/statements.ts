import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";

/** Gives the prepared form of a statement whose parameters are $1, $2 and so on. */
export type Statements = (sql: string) => StatementSyncInstance;

/** Each statement is prepared once, when it is first used. */
export function statementsOf(database: DatabaseSyncInstance): Statements {
  const prepared = new Map<string, StatementSyncInstance>();
  return (sql) => {
    // SQLite takes $1 for a name, and ?1 for a position.
    if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql.replaceAll("$", "?")));
    return prepared.get(sql)!;
  };
}
