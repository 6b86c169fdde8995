import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { orThrow } from "../../src/base/result.js";
import { range } from "../../src/base/sequences.js";
import { connect } from "../../src/client/index.js";
import { eventually, opened, sqliteFile } from "../support/servers/databases.js";
import { lacksPostgres, throwawayPostgres } from "../support/servers/postgres.js";
import { meet, startServer } from "../support/servers/server.js";

const postgres = throwawayPostgres();
const serve = (database) => startServer(database, ["four-in-a-row"]);
const meetAt = (server, clock) => meet(connect(server.url), "four-in-a-row", { clock });

/** Reads the database itself, so that no request can be what makes a deadline fire. */
async function entriesIn(journal, id) {
  const rows = await journal.read(id, 1, 100);
  return rows
    .map(({ body }) => JSON.parse(body).entry)
    .map(({ type, seat, cause }) => `${cause ?? type} ${seat}`);
}

describe.for([
  ["SQLite", sqliteFile, false],
  ["PostgreSQL", () => postgres.database(), lacksPostgres],
])("on %s", ([, newDatabase, isSkipped]) => {
  test.skipIf(isSkipped)(
    "a deadline that passes during kill -9 costs nobody the match, and fires after the restart",
    async () => {
      const database = await newDatabase();
      const first = await serve(database);
      // Both clocks start with the last requests before the kill, so that neither can run out first.
      const clocks = [{ perMove: 5 }, { seconds: 5 }];
      const made = await Promise.all(
        clocks.map((clock) => first.create("four-in-a-row", { clock })),
      );
      await Promise.all(
        made.map(({ id, invitations }) =>
          connect(first.url).match(id).join(invitations[0].invitation),
        ),
      );
      const [back, gone] = made;
      await first.stop("SIGKILL");
      await setTimeout(7000);

      const second = await serve(database);
      const player = connect(second.url).match(back.id, back.token);
      expect(orThrow(await player.move({ column: 1 }))).toMatchObject({ outcome: "playing" });

      const journal = await opened(database);
      await eventually(async () => {
        expect(await entriesIn(journal, gone.id)).toEqual(["time 0"]);
        expect(await entriesIn(journal, back.id)).toEqual(["move 0", "time 1"]);
      });
      expect(orThrow(await player.snapshot())).toMatchObject({ outcome: "won", endedBy: "time" });
      expect(await journal.deadlines(10)).toEqual([]);
    },
  );

  test.skipIf(isSkipped)(
    "200 matches on two servers each end once, and a move that races its deadline has one result",
    async () => {
      const database = await newDatabase();
      const servers = await Promise.all([0, 1].map(() => serve(database)));
      const played = await Promise.all(
        range(200).map(async (index) => {
          await setTimeout(25 * index);
          const { id, tokens } = await meetAt(servers[index % 2], { perMove: 1 });
          await setTimeout(700 + 4 * index);
          const moved = await servers[(index >> 1) % 2].move(
            { id, token: tokens[0] },
            { column: 1 },
          );
          return { id, told: moved.json.code ?? moved.json.outcome };
        }),
      );

      const journal = await opened(database);
      await eventually(async () => expect(await journal.deadlines(1)).toEqual([]));
      const STORED = { playing: ["move 0", "time 1"], MatchOver: ["time 0"] };
      for (const { id, told } of played) {
        expect(await entriesIn(journal, id)).toEqual(STORED[told]);
        const [one, other] = await Promise.all(servers.map((server) => server.get({ id })));
        expect([one.json.endedBy, one.text]).toEqual(["time", other.text]);
      }
      for (const server of servers)
        expect((await server.stop("SIGTERM")).stderr).not.toMatch(/"level":[45]0/);
    },
  );
});

describe("a player who moves while the database is away does not lose on time", () => {
  async function moveDuring(database, begin, end) {
    const { players } = await meetAt(await serve(database), { perMove: 4 });
    await begin();
    const moved = players[0].move({ column: 1 });
    await setTimeout(7000);
    await end();
    return orThrow(await moved);
  }
  const MADE = { version: 1, outcome: "playing" };

  test("when a SQLite file is locked", async () => {
    const file = sqliteFile();
    let other;
    const lock = () => (other = new DatabaseSync(file, { timeout: 5000 })).exec("BEGIN IMMEDIATE");
    expect(await moveDuring(file, lock, () => other.close())).toMatchObject(MADE);
  });

  test.skipIf(lacksPostgres)("when PostgreSQL is down", async () => {
    const url = await postgres.database();
    expect(await moveDuring(url, postgres.crash, postgres.start)).toMatchObject(MADE);
  });

  test.skipIf(lacksPostgres)("when PostgreSQL's table of moves is locked", async () => {
    const url = await postgres.database();
    const other = new pg.Client(url);
    await other.connect();
    const lock = () => other.query("BEGIN; LOCK turnwise_rows IN SHARE MODE");
    expect(await moveDuring(url, lock, () => other.end())).toMatchObject(MADE);
  });
});
