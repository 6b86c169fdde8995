import { once } from "node:events";
import { chmodSync } from "node:fs";
import { connect as dial, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { connect } from "../../src/client/index.js";
import { openJournal } from "../../src/journal/open.js";
import { folder, run, start } from "../support/cli.js";
import { lacks } from "../support/installed.js";
import { eventually, nextMoment, opened, storedMoves } from "../support/servers/databases.js";
import { freePort, PSQL } from "../support/servers/postgres-cluster.js";
import { lacksPostgres, sql, throwawayPostgres } from "../support/servers/postgres.js";
import { ENDLESS, pourAt, startServer } from "../support/servers/server.js";

const postgres = throwawayPostgres();
const WAKING_MS = 5000;
const READY_FOR_QUERY = "Z\0\0\0\u0005";

function withPort(url, port) {
  return Object.assign(new URL(url), { port }).href;
}

/** Serves a URL's port until the test ends. */
async function serving(url, onConnection) {
  const server = createServer(onConnection).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return withPort(url, server.address().port);
}

/** Stands before a database, and holds new connections for 5 s after each time it falls asleep. */
async function sleepy(url) {
  const clients = new Set();
  const loggingIn = new Set();
  let awake;
  return {
    url: await serving(url, async (client) => {
      clients.add(client.on("error", () => {}));
      loggingIn.add(client.on("close", () => loggingIn.delete(client)));
      await (awake ??= setTimeout(WAKING_MS));
      const database = dial(new URL(url).port, "127.0.0.1");
      pipeline(client, database, client, () => {});
      database.on("data", (bytes) => bytes.includes(READY_FOR_QUERY) && loggingIn.delete(client));
    }),
    async fallAsleep() {
      // No database falls asleep in a login, and PgBouncer would take that for an outage of 15 s.
      while (loggingIn.size > 0) await setTimeout(10);
      awake = undefined;
      for (const client of clients) client.destroy();
      clients.clear();
      // The other ends need a moment to see that their connections are gone.
      await setTimeout(300);
    },
  };
}

async function pgbouncer(url) {
  const port = await freePort();
  const cwd = folder({
    users: '"test" ""',
    "pgbouncer.ini": `[databases]\n* = host=127.0.0.1 port=${new URL(url).port}\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users
pool_mode = transaction\ndefault_pool_size = 2\n`,
  });
  chmodSync(cwd, 0o755);
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ["--user", "postgres"] : [];
  const { child, shows, ended } = start("pgbouncer", [...user, join(cwd, "pgbouncer.ini")], {
    cwd,
  });
  onTestFinished(() => (child.kill("SIGKILL"), ended));
  await shows("process up");
  return withPort(url, port);
}

async function playsAcrossSleep(url, database) {
  const server = await startServer(url, ["jugs"]);
  const match = await server.create("jugs", ENDLESS);
  await database.fallAsleep();
  return (await server.move(match, pourAt(0))).json;
}

describe.skipIf(lacksPostgres)("a database that takes 5 s to wake", () => {
  test("is waited for at the start, and again for a move", async () => {
    const database = await sleepy(await postgres.database());
    expect(await playsAcrossSleep(database.url, database)).toMatchObject({ version: 1 });
  });

  test("is given up on after connect_timeout, as by psql, or passed over for the next host", async () => {
    const url = await postgres.database();
    const limited = async () => `${(await sleepy(url)).url}?connect_timeout=2`;
    expect((await run(PSQL, ["-Xc", "SELECT", await limited()])).stderr).toContain("timeout");
    await expect(openJournal(await limited())).rejects.toThrow("write connect_timeout=SECONDS");
    const journal = await opened(
      (await limited()).replace(/\/(?=test\d)/, `,${new URL(url).host}/`),
    );
    expect(await journal.append({ match: "a", version: 0, body: "{}" })).toBe(true);
  });
});

test.for([
  ["in clear", "\0\0\0\u0003"],
  ["by MD5", "\0\0\0\u0005salt"],
  ["by SCRAM alone", "\0\0\0\nSCRAM-SHA-256\0\0"],
])(
  "with channel_binding=require, a server that asks for the password %s gets nothing",
  async ([, request]) => {
    let answer = Promise.resolve(["no connection"]);
    const url = await serving("postgres://me:hunter2@127.0.0.1/games", (client) =>
      client.once("data", () => {
        answer = client.toArray();
        client.write(`R\0\0\0${String.fromCodePoint(4 + request.length)}${request}`);
      }),
    );
    await expect(openJournal(`${url}?sslmode=disable&channel_binding=require`)).rejects.toThrow(
      "channel binding",
    );
    expect(await answer).toEqual([]);
  },
);

describe.skipIf(lacksPostgres || lacks("pgbouncer"))("behind PgBouncer in transaction mode", () => {
  test("two servers share their matches, with live updates, and leave no setting behind", async () => {
    const url = await pgbouncer(await postgres.database());
    const servers = await Promise.all([0, 1].map(() => startServer(url, ["jugs"])));
    const match = await servers[0].create("jugs", ENDLESS);
    const stream = connect(servers[1].url).match(match.id).stream();
    await stream.next();
    await servers[0].move(match, pourAt(0));
    expect((await stream.next()).value.value.version).toBe(1);
    await stream.return();

    const racers = range(40).map((racer) => servers[racer % 2].move(match, pourAt(racer)));
    const versions = (await Promise.all(racers)).map(({ json }) => json.version);
    expect(new Set(versions)).toEqual(new Set(range(40).map((index) => index + 2)));
    expect(await storedMoves(url, match.id)).toHaveLength(41);
    expect(await sql(url, "SHOW statement_timeout")).toEqual([{ statement_timeout: "0" }]);

    expect(await (await opened(url)).deleteIdle(await nextMoment())).toEqual([match.id]);
    await eventually(async () => expect((await servers[1].get(match)).status).toBe(404));
    for (const server of servers) expect((await server.stop("SIGTERM")).status).toBe(0);
  });

  test("a database that takes 5 s to wake is waited for", async () => {
    const database = await sleepy(await postgres.database());
    const url = await pgbouncer(database.url);
    expect(await playsAcrossSleep(url, database)).toMatchObject({ version: 1 });
  });
});
