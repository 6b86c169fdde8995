import pg from "pg";
import { requireKnownSchema } from "../journal.js";
import { postgresPool } from "./pool.js";
import type { PostgresRoute } from "./routes.js";

/** Each step leads to the next schema version. A released one is never changed. */
const MIGRATIONS = [
  `CREATE TABLE turnwise_rows (
     match text COLLATE "C" NOT NULL, version integer NOT NULL, body text NOT NULL, PRIMARY KEY (match, version)
   );
   CREATE TABLE turnwise_joins (
     match text COLLATE "C" NOT NULL, seat integer NOT NULL, body text NOT NULL, PRIMARY KEY (match, seat)
   );
   CREATE TABLE turnwise_awaiting_bots (match text COLLATE "C" PRIMARY KEY);`,
  // Older rows get the time of the migration without being rewritten. The default also dates the
  // writes of servers that know only schema 1 and are still running.
  `ALTER TABLE turnwise_rows ADD written_at bigint NOT NULL DEFAULT extract(epoch FROM now()) * 1000;
   ALTER TABLE turnwise_joins ADD written_at bigint NOT NULL DEFAULT extract(epoch FROM now()) * 1000;`,
  `CREATE TABLE turnwise_notes (
     match text COLLATE "C" NOT NULL, number integer NOT NULL, body text NOT NULL, written_at bigint NOT NULL,
     PRIMARY KEY (match, number)
   );
   CREATE TABLE turnwise_deadlines (match text COLLATE "C" PRIMARY KEY, due bigint NOT NULL);
   CREATE INDEX turnwise_deadlines_by_due ON turnwise_deadlines (due, match);
   CREATE TABLE turnwise_listings (
     match text COLLATE "C" PRIMARY KEY, game text NOT NULL, body text NOT NULL, open integer NOT NULL,
     listed_at bigint NOT NULL, stale_at bigint NOT NULL
   );
   CREATE INDEX turnwise_listings_by_stale_at ON turnwise_listings (stale_at);
   CREATE INDEX turnwise_listings_by_listed_at ON turnwise_listings (listed_at, match);
   CREATE TABLE turnwise_play_time (
     id integer PRIMARY KEY CHECK (id = 0), played bigint NOT NULL, beat bigint NOT NULL
   );
   INSERT INTO turnwise_play_time VALUES (0, 0, 0);`,
];

/** "turn" in ASCII. Concurrent `CREATE TABLE` statements fail, so servers take turns to migrate. */
const MIGRATION_LOCK = 0x7475726e;
const MIGRATION_MS = 60_000;
const INSUFFICIENT_PRIVILEGE = "42501";

const LATER_TABLES = [
  "turnwise_notes",
  "turnwise_deadlines",
  "turnwise_listings",
  "turnwise_play_time",
];
const RIGHTS = ["SELECT", "INSERT", "UPDATE", "DELETE"];
const LACKING_RIGHTS = `SELECT quote_ident(current_user) AS user, string_agg(DISTINCT name, ', ') AS tables
  FROM unnest($1::text[]) AS name, unnest($2::text[]) AS privilege
  WHERE NOT has_table_privilege(name, privilege) HAVING count(*) > 0`;

export async function migratePostgres(routes: readonly PostgresRoute[]): Promise<void> {
  const pool = postgresPool(routes, MIGRATION_MS);
  try {
    const client = await pool.connect();
    await migrate(client).finally(() => client.release(true));
  } catch (thrown) {
    if (!(thrown instanceof pg.DatabaseError && thrown.code === INSUFFICIENT_PRIVILEGE))
      throw thrown;
    const advice = "To create or upgrade its tables, start Turnwise once as a user that owns them.";
    throw new Error(`${thrown.message}. ${advice}`, { cause: thrown });
  } finally {
    await pool.close();
  }
}

async function migrate(client: pg.ClientBase): Promise<void> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  // IF NOT EXISTS would need the right to create tables, even where there is none to create.
  const absent = await client.query("SELECT WHERE to_regclass('turnwise_schema') IS NULL");
  if (absent.rowCount === 1)
    await client.query("CREATE TABLE turnwise_schema (version integer PRIMARY KEY)");
  const { rows } = await client.query<{ found: number }>(
    "SELECT coalesce(max(version), 0) AS found FROM turnwise_schema",
  );
  const { found } = rows[0]!;
  requireKnownSchema(found, MIGRATIONS.length);
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= found)
      await client.query(`${migration}; INSERT INTO turnwise_schema VALUES (${index + 1})`);
  }
  await client.query("COMMIT");
  await requireRights(client);
}

/** An earlier grant does not cover the tables that a migration has added since. */
async function requireRights(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ user: string; tables: string }>(LACKING_RIGHTS, [
    LATER_TABLES,
    RIGHTS,
  ]);
  if (rows[0] === undefined) return;
  const { user, tables } = rows[0];
  const grant = `GRANT ${RIGHTS.join(", ")} ON ${tables} TO ${user};`;
  throw new Error(`The user ${user} lacks rights to some tables. As their owner, run: ${grant}`);
}
