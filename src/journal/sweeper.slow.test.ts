import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../test/support/cli.js";
import {
  countTo,
  eventually,
  inSqlite,
  nextMoment,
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

const postgres = throwawayPostgres();
const row = (version, match = "a") => ({ match, version, body: "{}" });
const move = (version, match) => ({ ...row(version, match), follows: "{}" });

const STORED = `SELECT match FROM turnwise_rows UNION SELECT match FROM turnwise_joins
  UNION SELECT match FROM turnwise_awaiting_bots ORDER BY 1`;
const STORED_SINCE = `SELECT match FROM turnwise_notes UNION SELECT match FROM turnwise_deadlines
  UNION SELECT match FROM turnwise_listings`;

describe.for([
  ["SQLite", sqliteFile, inSqlite, false],
  ["PostgreSQL", () => postgres.database(), sql, lacksPostgres],
])("in %s", ([, newDatabase, ask, isSkipped]) => {
  test.skipIf(isSkipped)("a half-deleted match is gone, and the next sweep clears it", async () => {
    const database = await newDatabase();
    const [first, second] = [await opened(database), await opened(database)];
    await first.append({ ...row(0), awaitsBot: true });
    await first.join({ match: "a", seat: 1, body: "{}" });
    await Promise.all(range(50_000).map((version) => first.append(row(version + 1))));
    const swept = first.deleteIdle(await nextMoment());
    while ((await second.read("a", 0, 1)).length > 0) await setImmediate();
    await first.close();
    expect(await swept).toEqual(["a"]);

    expect(await ask(database, STORED)).toEqual([{ match: "a" }]);
    expect([await second.read("a", 49_000, 1e6), await second.awaitingBots()]).toEqual([[], []]);
    for (const refused of [row(0), move(1), move(50_000), move(50_001)])
      expect(await second.append(refused)).toBe(false);
    expect(await second.deleteIdle(0)).toEqual([]);
    expect(await ask(database, STORED)).toEqual([]);
  });

  test.skipIf(isSkipped)("the next sweep clears notes that were half deleted", async () => {
    const database = await newDatabase();
    const [first, second] = [await opened(database), await opened(database)];
    await first.append(row(0));
    await ask(
      database,
      `${countTo(50_000)} INSERT INTO turnwise_notes SELECT 'a', n - 1, '{}', 0 FROM numbers`,
    );
    const swept = first.deleteIdle(await nextMoment());
    while ((await second.read("a", 0, 1)).length > 0) await setImmediate();
    await first.close();
    expect([await swept, await second.notes("a", 0)]).toEqual([["a"], []]);
    expect(await ask(database, STORED_SINCE)).toEqual([{ match: "a" }]);
    // A join that raced the deletion can leave this.
    await ask(database, "INSERT INTO turnwise_deadlines VALUES ('a', 1)");
    await second.deleteIdle(0);
    expect([await ask(database, STORED), await ask(database, STORED_SINCE)]).toEqual([[], []]);
  });

  test.skipIf(isSkipped)("two servers that sweep at once delete each match once", async () => {
    const database = await newDatabase();
    const journals = [await opened(database), await opened(database)];
    const matches = range(150).map((match) => `m${1000 + match}`);
    for (const version of range(3))
      await Promise.all(
        matches.map((match) => journals[0].append({ ...row(version, match), awaitsBot: true })),
      );
    await ask(database, "INSERT INTO turnwise_joins VALUES ('orphan', 0, '{}', 0)");
    const before = await nextMoment();
    const deleted = await Promise.all(journals.map((journal) => journal.deleteIdle(before)));
    expect(deleted.flat().toSorted()).toEqual(matches);
    expect(await ask(database, STORED)).toEqual([]);
  });
});

test("the matches in a released SQLite file are idle only from the upgrade on", async () => {
  const file = sqliteFile();
  copyFileSync(join(ROOT, "test/fixtures/format-1/turnwise.db"), file);
  const stored = (await inSqlite(file, STORED)).map(({ match }) => match);
  expect(stored).toHaveLength(3);
  const upgrade = await nextMoment();
  const journal = await opened(file);
  expect(await journal.deleteIdle(upgrade)).toEqual([]);
  expect(await journal.deleteIdle(await nextMoment())).toEqual(stored);
});

describe.skipIf(lacksPostgres)("in PostgreSQL", () => {
  test("schema 1 is idle only from the upgrade on, and its servers can still write", async () => {
    const url = await postgres.database();
    await sql(url, SCHEMA_1);
    const header = (match) => `INSERT INTO turnwise_rows SELECT '${match}', 0, '{}'`;
    await sql(url, ["idle", "joined", "moved"].map(header).join(";"));
    const upgrade = await nextMoment();
    const journal = await opened(url);
    expect(await journal.deleteIdle(upgrade)).toEqual([]);

    const before = await nextMoment();
    await sql(url, "INSERT INTO turnwise_rows SELECT 'moved', 1, '{}'");
    await sql(url, "INSERT INTO turnwise_joins SELECT 'joined', 1, '{}'");
    expect(await journal.deleteIdle(before)).toEqual(["idle"]);
    expect(await journal.read("moved", 0, 9)).toEqual([row(0, "moved"), row(1, "moved")]);
  });

  test("a move that was held up while its match was deleted is refused", async () => {
    const url = await postgres.database();
    const journal = await opened(url);
    await journal.append(row(0, "idle"));
    const before = await nextMoment();
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    // The batch takes its snapshot, and then waits at its first row for this transaction.
    await other.query("BEGIN; INSERT INTO turnwise_rows VALUES ('held', 0, '{}')");
    const batch = Promise.all([journal.append(row(0, "held")), journal.append(move(1, "idle"))]);
    await eventually(async () =>
      expect(await sql(url, "SELECT FROM pg_locks WHERE NOT granted")).toHaveLength(1),
    );
    const swept = journal.deleteIdle(before);
    await eventually(async () => expect(await journal.read("idle", 0, 1)).toEqual([]));
    await other.query("SELECT pg_sleep(0.2); ROLLBACK");
    expect([await batch, await swept]).toEqual([[true, false], ["idle"]]);
  });
});
