import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { connect } from "../../src/client/index.js";
import { sqliteFile } from "../support/servers/databases.js";
import { lacksPostgres, throwawayPostgres } from "../support/servers/postgres.js";
import { ENDLESS, pourAt, startServer } from "../support/servers/server.js";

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
