import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../test/support/cli.js";
import {
  countTo,
  eventually,
  inSqlite,
  opened,
  sqliteFile,
} from "../../test/support/servers/databases.js";
import {
  lacksPostgres,
  SCHEMA_1,
  sql,
  throwawayPostgres,
} from "../../test/support/servers/postgres.js";
import { range } from "../base/sequences.js";
import { reads } from "./reads.js";
import { statementsOf } from "./sqlite/statements.js";
import { addJoin, appendRow } from "./sqlite/writes.js";

const postgres = throwawayPostgres();
const HOUR = 3_600_000;
const row = (match, version) => ({ match, version, body: "{}" });
const move = (match, version) => ({ ...row(match, version), follows: "{}" });
const listing = { game: "go", body: "{}", open: 3, listedAt: 0, staleAt: HOUR };
const lobbyAt = (now) => ({ games: ["go"], now, limit: 20 });

const TO_SCHEMA_2 = ["rows", "joins"].map(
  (table) => `ALTER TABLE turnwise_${table} ADD COLUMN written_at INTEGER NOT NULL DEFAULT 0`,
);

async function olderSqlite(version) {
  const file = sqliteFile();
  copyFileSync(join(ROOT, "test/fixtures/format-1/turnwise.db"), file);
  const steps = [
    ...TO_SCHEMA_2,
    "CREATE TABLE turnwise_schema (version INTEGER PRIMARY KEY) STRICT",
    "INSERT INTO turnwise_schema VALUES (2)",
    "PRAGMA user_version = 2",
  ];
  if (version === 2) for (const step of steps) await inSqlite(file, step);
  return file;
}

async function olderPostgres(version) {
  const url = await postgres.database();
  const steps = [
    ...TO_SCHEMA_2.map((step) => step.replace("INTEGER", "bigint")),
    "INSERT INTO turnwise_schema VALUES (2)",
  ];
  await sql(url, [SCHEMA_1, ...(version === 2 ? steps : [])].join(";"));
  return url;
}

describe.for([
  ["SQLite", sqliteFile, olderSqlite, inSqlite, false],
  ["PostgreSQL", () => postgres.database(), olderPostgres, sql, lacksPostgres],
])("in %s", ([, newDatabase, olderDatabase, ask, isSkipped]) => {
  test.skipIf(isSkipped).for([1, 2])("schema %i gains schema 3, and plays on", async (version) => {
    const database = await olderDatabase(version);
    await ask(database, "INSERT INTO turnwise_rows (match, version, body) VALUES ('a', 0, '{}')");
    const [journal] = await Promise.all([opened(database), opened(database)]);
    expect(await ask(database, "SELECT max(version) AS found FROM turnwise_schema")).toEqual([
      { found: 3 },
    ]);
    expect(await journal.append({ ...move("a", 1), due: 5, listing })).toBe(true);
    expect(await journal.note({ match: "a", number: 0, body: "{}" })).toBe(true);
    expect(await journal.read("a", 0, 9)).toEqual([row("a", 0), row("a", 1)]);
    expect(await journal.deadlines(9)).toEqual([{ match: "a", due: 5 }]);
    expect(await journal.listings(lobbyAt(0))).toEqual([{ match: "a", ...listing }]);
    expect((await journal.tick(1000, 1000)).now).toBe(0);
  });

  test.skipIf(isSkipped)(
    "play time is shared, and outlives a wall clock that is set back",
    async () => {
      const database = await newDatabase();
      const [first, second] = [await opened(database), await opened(database)];
      await first.tick(HOUR, 5);
      await ask(database, "UPDATE turnwise_play_time SET beat = beat - 60000");
      const { now } = await first.tick(HOUR, 5);
      expect(now).toBeGreaterThanOrEqual(60_000);
      await first.close();

      await ask(database, `UPDATE turnwise_play_time SET beat = beat + ${HOUR}`);
      expect((await second.tick(HOUR, 5)).now).toBe(now);
      await setTimeout(20);
      expect((await second.tick(HOUR, 5)).now).toBeGreaterThan(now);
    },
  );

  test.skipIf(isSkipped)("two servers' batches and joins never deadlock", async () => {
    const database = await newDatabase();
    const [first, second] = [await opened(database), await opened(database)];
    const matches = range(20).map((match) => `m${match}`);
    await Promise.all(matches.map((match) => first.append({ ...row(match, 0), listing })));
    for (const version of range(20).map((index) => index + 1)) {
      const moves = (journal, order) =>
        order.map((match, index) =>
          journal.append({
            ...move(match, version),
            due: (index + version) % 2 ? null : version,
            listing: (index + version) % 3 ? listing : null,
          }),
        );
      const landed = await Promise.all([
        ...moves(first, matches),
        ...moves(second, matches.toReversed()),
        ...matches.map((match) =>
          second.join({ match, seat: version, body: "{}", due: 0, isListed: true }),
        ),
      ]);
      expect(landed.filter(Boolean)).toHaveLength(2 * matches.length);
    }
  });
});

test("a migrated SQLite file has the user_version by which the first release refuses it", async () => {
  const file = await olderSqlite(1);
  await opened(file);
  expect(await inSqlite(file, "PRAGMA user_version")).toEqual([{ user_version: 3 }]);
});

describe("with 100,000 deadlines and stale listings", () => {
  const CROWD = [
    "INSERT INTO turnwise_deadlines SELECT 'm' || n, n FROM numbers",
    "INSERT INTO turnwise_listings SELECT 'm' || n, 'go', '{}', 1, n, n FROM numbers",
  ].map((insert) => `${countTo(100_000)} ${insert}`);

  async function play(journal) {
    await journal.append({ ...row("a", 0), due: 1, listing });
    await journal.join({ match: "a", seat: 0, body: "{}", due: 2, isListed: true });
    expect(await journal.deadlines(10)).toHaveLength(10);
    expect(await journal.listings(lobbyAt(HOUR - 1))).toHaveLength(1);
    expect(await journal.listings(lobbyAt(0))).toHaveLength(20);
    await journal.append({ ...move("a", 1), due: null, listing: null });
  }

  test.for([false, true])("SQLite scans neither table, analyzed: %s", async (isAnalyzed) => {
    const file = sqliteFile();
    await (await opened(file)).close();
    for (const step of [...CROWD, ...(isAnalyzed ? ["ANALYZE"] : [])]) await inSqlite(file, step);
    const database = new DatabaseSync(file);
    onTestFinished(() => database.close());
    const [prepared, plans] = [statementsOf(database), []];
    // Once there are statistics, a plan can depend on the values.
    function statement(text, values = []) {
      plans.push(prepared(`EXPLAIN QUERY PLAN ${text}`).all(...values));
      return prepared(text);
    }
    await play({
      ...reads(
        async (text, ...values) => statement(text, values).all(...values),
        "SELECT value FROM json_each($1)",
      ),
      append: (newRow) => appendRow(statement, newRow),
      join: (newJoin) => addJoin(statement, newJoin),
    });
    const steps = plans.flat().map(({ detail }) => detail);
    expect(steps.filter((step) => step.startsWith("SCAN turnwise_"))).toEqual([
      "SCAN turnwise_deadlines USING COVERING INDEX turnwise_deadlines_by_due",
    ]);
    expect(steps.join()).toContain("USING INDEX turnwise_listings_by_stale_at");
  });

  test.skipIf(lacksPostgres).for([false, true])(
    "PostgreSQL reads few rows, analyzed: %s",
    async (isAnalyzed) => {
      const url = await postgres.database();
      await (await opened(url)).close();
      for (const table of ["deadlines", "listings"])
        await sql(url, `ALTER TABLE turnwise_${table} SET (autovacuum_enabled = off)`);
      for (const step of [...CROWD, ...(isAnalyzed ? ["ANALYZE"] : [])]) await sql(url, step);
      const journal = await opened(url);
      await play(journal);
      await journal.close();
      // A connection's figures are published by the time that it has ended.
      await eventually(async () =>
        expect(
          await sql(url, "SELECT FROM pg_stat_activity WHERE datname = current_database()"),
        ).toHaveLength(1),
      );
      const [{ read }] = await sql(
        url,
        `SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables)::integer
        + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)::integer AS read`,
      );
      expect(read).toBeGreaterThan(0);
      expect(read).toBeLessThan(1000);
    },
  );
});
