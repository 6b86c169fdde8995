import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { connect as dial, createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../src/client/index.js";
import { range } from "../src/core/sequences.js";
import { openJournal } from "../src/journal/open.js";
import { ROOT, run } from "./support/cli.js";
import { eventually, sqliteFile, storedMoves } from "./support/databases.js";
import { lacksPostgres, sql, throwawayPostgres } from "./support/postgres.js";
import { ENDLESS, pourAt, startServer } from "./support/server.js";

const postgres = throwawayPostgres();

describe.for([
  ["SQLite", sqliteFile, false],
  ["PostgreSQL", () => postgres.database(), lacksPostgres],
])("on %s", ([, newDatabase, isSkipped]) => {
  test.skipIf(isSkipped)(
    "two servers that start at once share their matches, and one of 50 racing moves wins",
    async () => {
      const database = await newDatabase();
      const servers = await Promise.all([0, 1].map(() => startServer(database, ["jugs"])));
      const match = await servers[0].create("jugs", ENDLESS);
      const race = (more) =>
        Promise.all(range(50).map((racer) => servers[racer % 2].move(match, pourAt(racer), more)));

      const told = (await race({ expectedVersion: 0 })).map(({ json }) => json.code ?? "won");
      expect(told.filter((code) => code !== "StaleVersion")).toEqual(["won"]);
      // Without an expected version, a conflict is retried.
      expect(new Set((await race()).map(({ json }) => json.version))).toEqual(
        new Set(range(50).map((index) => index + 2)),
      );

      const stream = connect(servers[1].url).match(match.id).stream()[Symbol.asyncIterator]();
      await stream.next();
      await servers[0].move(match, pourAt(0));
      expect((await stream.next()).value.value.version).toBe(52);
      await stream.return();
    },
  );

  test.skipIf(isSkipped)("a bot plays on after a restart, with nobody looking", async () => {
    const database = await newDatabase();
    const first = await startServer(database, ["jugs"]);
    const { id } = await first.create("jugs", { seats: [{ bot: "shortest" }] });
    await first.stop("SIGKILL");
    expect((await storedMoves(database, id)).length).toBeLessThan(2);
    await startServer(database, ["jugs"]);
    await eventually(async () => expect(await storedMoves(database, id)).toHaveLength(2));
  });
});

describe.skipIf(lacksPostgres)("a PostgreSQL", () => {
  const row = { match: "m", version: 0, body: "{}" };
  async function opened(url) {
    const journal = await openJournal(String(url));
    onTestFinished(() => journal.close());
    return journal;
  }

  test.each([
    ["off", "on"],
    ["remote_apply", "remote_apply"],
  ])("with synchronous_commit %s commits each write with it %s", async (given, used) => {
    const url = await postgres.database();
    const journal = await opened(`${url}?options=-c synchronous_commit=${given}`);
    const noted = "ADD COLUMN used text DEFAULT current_setting('synchronous_commit')";
    await sql(url, `ALTER TABLE turnwise_rows ${noted}; ALTER TABLE turnwise_joins ${noted}`);
    await journal.append(row);
    await journal.append({ ...row, version: 1 }, true);
    await journal.join({ ...row, seat: 0 });
    expect(
      await sql(url, "SELECT used FROM turnwise_rows UNION ALL SELECT used FROM turnwise_joins"),
    ).toEqual([{ used }, { used }, { used }]);
  });

  test("that is migrated needs no right to create tables", async () => {
    const url = await postgres.database();
    await opened(url);
    await sql(
      url,
      `REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE ROLE app LOGIN;
       GRANT SELECT, INSERT, DELETE ON ALL TABLES IN SCHEMA public TO app`,
    );
    expect(await (await opened(url.replace("test@", "app@"))).append(row, true)).toBe(true);
  });

  test("is reached through a pooler that refuses statement_timeout, as PgBouncer does", async () => {
    const url = new URL(await postgres.database());
    const { port, hostname } = url;
    const fields = "SFATAL\0C08P01\0Munsupported startup parameter: statement_timeout\0\0";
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
    const database = new DatabaseSync(file);
    database.exec("DELETE FROM turnwise_rows WHERE version >= 2");
    database.close();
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

test("no token or invitation is stored or logged, logs are JSON, and SIGTERM stops it with a stream open", async () => {
  const file = sqliteFile();
  const server = await startServer(file, ["examples/tic-tac-toe.ts"]);
  const match = await server.create("tic-tac-toe");
  const [{ invitation }] = match.invitations;
  const guest = (await connect(server.url).match(match.id).join(invitation)).value;
  await server.move(match, 1);
  await server.get(guest, `?token=${guest.token}`);
  const stream = await fetch(`${server.url}/api/matches/${match.id}/stream`);

  const { status, stdout, stderr } = await server.stop("SIGTERM");
  expect([stream.status, status, stdout]).toEqual([200, 0, `${server.url}\n`]);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ method: "POST", status: 201 }));
  const kept = stderr + readFileSync(file, "latin1");
  expect(
    [match.id, match.token, guest.token, invitation].filter((secret) => kept.includes(secret)),
  ).toEqual([match.id]);
});

test("the committed SQLite file of format 1 opens whole, and is played on", async () => {
  const file = sqliteFile();
  copyFileSync(join(ROOT, "test/fixtures/format-1/turnwise.db"), file);
  const { jugs, hangman, mastermind } = JSON.parse(
    readFileSync(join(ROOT, "test/fixtures/format-1/turnwise.json"), "utf8"),
  );
  const server = await startServer(file);
  for (const { token, snapshot } of [jugs, hangman, mastermind])
    expect((await server.get({ ...snapshot, token })).json).toMatchObject(snapshot);
  const match = { id: jugs.snapshot.id, token: jugs.token };
  expect((await server.move(match, { from: 2, to: 0 }, { key: "first" })).json.version).toBe(1);
  expect((await server.move(match, { from: 2, to: 0 })).json).toMatchObject({
    version: 4,
    outcome: "won",
  });
});
