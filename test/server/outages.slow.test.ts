import { once } from "node:events";
import { connect as dial, createServer } from "node:net";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { connect } from "../../src/client/index.js";
import { run } from "../support/cli.js";
import { eventually, opened, sqliteFile, storedMoves } from "../support/servers/databases.js";
import { lacksPostgres, SCHEMA_1, sql, throwawayPostgres } from "../support/servers/postgres.js";
import { ENDLESS, pourAt, startServer } from "../support/servers/server.js";

const postgres = throwawayPostgres();

describe.skipIf(lacksPostgres)("a PostgreSQL", () => {
  const row = { match: "m", version: 0, body: "{}" };

  test.each([
    ["off", "on"],
    ["remote_apply", "remote_apply"],
  ])("with synchronous_commit %s commits each write with it %s", async (given, used) => {
    const url = await postgres.database();
    const journal = await opened(`${url}?options=-c synchronous_commit=${given}`);
    // A deferred trigger runs at the commit, and so sees the setting that counts.
    await sql(
      url,
      `CREATE TABLE commits (used text);
       CREATE FUNCTION report() RETURNS trigger LANGUAGE plpgsql AS
         'BEGIN INSERT INTO commits VALUES (current_setting(''synchronous_commit'')); RETURN NULL; END'`,
    );
    for (const table of ["rows", "joins", "notes", "deadlines", "play_time"])
      await sql(
        url,
        `CREATE CONSTRAINT TRIGGER report AFTER INSERT OR UPDATE ON turnwise_${table}
         INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION report()`,
      );
    await journal.append(row);
    await journal.append({ ...row, version: 1, due: 1 });
    await journal.join({ ...row, seat: 0 });
    await journal.note({ ...row, number: 0 });
    await journal.reschedule({ ...row, due: 1 }, 2);
    await journal.tick(1000, 1000);
    expect(await sql(url, "SELECT used FROM commits")).toEqual(range(7).map(() => ({ used })));
  });

  test("that is migrated needs no right to create tables, and names the rights that it lacks", async () => {
    const url = await postgres.database();
    await sql(
      url,
      `${SCHEMA_1}; REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE ROLE app LOGIN;
       GRANT SELECT, INSERT, DELETE ON ALL TABLES IN SCHEMA public TO app`,
    );
    await opened(url);
    const asApp = url.replace("test@", "app@");
    const { message } = await opened(asApp).catch((thrown) => thrown);
    expect(message).toContain("The user app lacks rights");
    await sql(url, message.slice(message.indexOf("GRANT")));

    const journal = await opened(asApp);
    const listing = { game: "go", body: "{}", open: 2, listedAt: 0, staleAt: 1 };
    expect(await journal.append({ ...row, awaitsBot: true, due: 1, listing })).toBe(true);
    expect(await journal.join({ ...row, seat: 0, due: 2, isListed: true })).toBe(true);
    expect(await journal.note({ ...row, number: 0 })).toBe(true);
    expect((await journal.tick(1000, 1000)).now).toBe(0);
    await journal.reschedule({ ...row, due: 2 }, null);
    expect(await journal.deleteIdle(Date.now() + 1)).toEqual([row.match]);
  });

  test("that must be migrated says who can do that", async () => {
    const url = await postgres.database();
    await sql(url, `${SCHEMA_1}; CREATE ROLE guest LOGIN; GRANT ALL ON turnwise_schema TO guest`);
    await expect(opened(url.replace("test@", "guest@"))).rejects.toThrow("a user that owns them");
  });

  test("itself ends a statement that takes too long", async () => {
    const url = await postgres.database();
    const journal = await opened(`${url}?statement_timeout=500`);
    await sql(url, "ALTER TABLE turnwise_rows ADD CHECK (pg_sleep(60)::text = '')");
    await expect(journal.append(row)).rejects.toThrow(
      "canceling statement due to statement timeout",
    );
  });

  test("is reached through a pooler that refuses statement_timeout in its own words", async () => {
    const url = new URL(await postgres.database());
    const { port, hostname } = url;
    const fields = "SFATAL\0C08P01\0Mno such option here\0\0";
    const pooler = createServer((client) =>
      client.once("data", (startup) => {
        if (startup.includes("statement_timeout"))
          return client.end(`E\0\0\0${String.fromCodePoint(4 + fields.length)}${fields}`);
        const database = dial(port, hostname);
        database.write(startup);
        return client.pipe(database).pipe(client);
      }),
    ).listen(0, "127.0.0.1");
    onTestFinished(() => void pooler.close());
    await once(pooler, "listening");
    url.port = pooler.address().port;
    expect(await (await opened(url)).append(row)).toBe(true);
  });
});

/** While the database is out a move gets 503; afterwards the same key settles it, once. */
async function outage(server, begin, end) {
  const match = await server.create("jugs", ENDLESS);
  await begin();
  const failed = await Promise.all(
    [0, 1, 2].map(() => server.move(match, pourAt(0), { key: "k" })),
  );
  await end();
  await eventually(async () =>
    expect((await server.move(match, pourAt(0), { key: "k" })).json.version).toBe(1),
  );
  return [...failed.map(({ status }) => status), (await server.get(match)).json.version];
}
const SETTLED = [503, 503, 503, 1];

describe("the server recovers by itself", () => {
  test("from a database that has lost moves which it remembers", async () => {
    const file = sqliteFile();
    const server = await startServer(file, ["jugs"]);
    const matches = [await server.create("jugs", ENDLESS), await server.create("jugs", ENDLESS)];
    for (const match of matches)
      for (const version of range(3)) await server.move(match, pourAt(version));
    const watched = await server.create("jugs", ENDLESS);
    for (const version of range(3)) await server.move(watched, pourAt(version));
    const stream = connect(server.url).match(watched.id).stream();
    expect((await stream.next()).value.value.version).toBe(3);

    const database = new DatabaseSync(file);
    database.exec("DELETE FROM turnwise_rows WHERE version >= 2");
    database.close();
    expect((await stream.next()).value.error.code).toBe("NoSuchVersion");
    expect((await server.move(matches[0], pourAt(1))).json.version).toBe(2);
    expect(await storedMoves(file, matches[0].id)).toEqual([pourAt(0), pourAt(1)]);
    expect((await server.get(matches[1])).json.version).toBe(1);
  });

  test("from a locked SQLite file", async () => {
    const file = sqliteFile();
    const server = await startServer(file, ["jugs"]);
    const other = new DatabaseSync(file);
    expect(
      await outage(
        server,
        () => other.exec("BEGIN IMMEDIATE"),
        () => other.close(),
      ),
    ).toEqual(SETTLED);
  });

  test.skipIf(process.platform !== "linux")("from a SQLite file that cannot grow", async () => {
    const server = await startServer(sqliteFile(), ["jugs"]);
    const limit = (bytes) => run("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    expect(
      await outage(
        server,
        () => limit(1),
        () => limit("unlimited"),
      ),
    ).toEqual(SETTLED);
  });

  test.skipIf(lacksPostgres)("from a PostgreSQL that is down, which its health shows", async () => {
    const server = await startServer(await postgres.database(), ["jugs"]);
    const health = [];
    async function restart() {
      health.push((await server.call("/healthz")).status);
      postgres.start();
    }
    expect(await outage(server, postgres.crash, restart)).toEqual(SETTLED);
    expect([...health, (await server.call("/healthz")).status]).toEqual([503, 200]);
  });

  test.skipIf(lacksPostgres)("from a locked PostgreSQL", async () => {
    const url = await postgres.database();
    const server = await startServer(url, ["jugs"]);
    const other = new pg.Client(url);
    await other.connect();
    expect(
      await outage(
        server,
        () => other.query("BEGIN; LOCK turnwise_rows IN SHARE MODE"),
        () => other.end(),
      ),
    ).toEqual(SETTLED);
  });

  test.skipIf(lacksPostgres)("from a move that was made while it was not listening", async () => {
    const url = await postgres.database();
    const [maker, watcher] = await Promise.all([0, 1].map(() => startServer(url, ["jugs"])));
    const match = await maker.create("jugs", ENDLESS);
    const stream = connect(watcher.url).match(match.id).stream()[Symbol.asyncIterator]();
    await stream.next();
    await sql(
      url,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'",
    );
    await maker.move(match, pourAt(0));
    expect((await stream.next()).value.value.version).toBe(1);
    await stream.return();
  });
});
