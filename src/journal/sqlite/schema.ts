import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import { requireKnownSchema } from "../journal.js";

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
   ALTER TABLE turnwise_joins ADD COLUMN written_at INTEGER NOT NULL DEFAULT ${now};
   CREATE TABLE turnwise_schema (version INTEGER PRIMARY KEY) STRICT;`,
  `CREATE TABLE turnwise_notes (
     match TEXT NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL, written_at INTEGER NOT NULL,
     PRIMARY KEY (match, number)
   ) STRICT;
   CREATE TABLE turnwise_deadlines (match TEXT PRIMARY KEY, due INTEGER NOT NULL) STRICT, WITHOUT ROWID;
   CREATE INDEX turnwise_deadlines_by_due ON turnwise_deadlines (due, match);
   CREATE TABLE turnwise_listings (
     match TEXT PRIMARY KEY, game TEXT NOT NULL, body TEXT NOT NULL, open INTEGER NOT NULL,
     listed_at INTEGER NOT NULL, stale_at INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX turnwise_listings_by_stale_at ON turnwise_listings (stale_at);
   CREATE INDEX turnwise_listings_by_listed_at ON turnwise_listings (listed_at, match);
   CREATE TABLE turnwise_play_time (
     id INTEGER PRIMARY KEY CHECK (id = 0), played INTEGER NOT NULL, beat INTEGER NOT NULL
   ) STRICT;
   INSERT INTO turnwise_play_time VALUES (0, 0, 0);`,
];

const LATEST = migrationsAt(0).length;

interface Contents {
  readonly version: number;
  readonly isCurrent: boolean;
  /** The first release added its tables to any file, so another application may use this one too. */
  readonly isShared: boolean;
}

/** Only reads. It refuses another application's file, and one that a later Turnwise has migrated. */
export function inspect(database: DatabaseSyncInstance): Contents {
  // One statement gives one moment, even while another server is creating the file.
  const {
    names,
    userVersion,
    application,
  }: { names: string; userVersion: number; application: number } = database
    .prepare(
      `SELECT (SELECT json_group_array(DISTINCT tbl_name) FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*') AS names,
         user_version AS userVersion, application_id AS application
       FROM pragma_user_version, pragma_application_id`,
    )
    .get();
  const tables: string[] = JSON.parse(names);
  const foreign = tables.filter((table) => !table.startsWith("turnwise_"));
  const isShared = foreign.length > 0 || application !== 0;

  if (!tables.includes("turnwise_rows")) {
    if (!isShared && userVersion === 0) return { version: 0, isCurrent: false, isShared };
    const sign =
      foreign.length > 0
        ? `the table "${foreign[0]}"`
        : `user_version ${userVersion} and application_id ${application}`;
    throw new Error(
      `It is another application's database: it has ${sign}, and no table of Turnwise's. ` +
        "Nothing in it was changed. Name a new file, such as games.db.",
    );
  }
  const version = tables.includes("turnwise_schema")
    ? Number(database.prepare("SELECT max(version) AS found FROM turnwise_schema").get().found)
    : 1;
  requireKnownSchema(isShared ? version : Math.max(version, userVersion), LATEST);
  return { version, isCurrent: version === LATEST, isShared };
}

/** Must be called in a transaction, since another server may be doing the same. */
export function migrate(database: DatabaseSyncInstance): void {
  const { version, isShared } = inspect(database);
  for (const migration of migrationsAt(Date.now()).slice(version)) database.exec(migration);
  database.exec(`INSERT OR IGNORE INTO turnwise_schema VALUES (${LATEST})`);
  // The first release tells a newer file by this, but in a shared file it is the other application's.
  if (!isShared) database.exec(`PRAGMA user_version = ${LATEST}`);
}
