import { describe, expect, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { connect } from "../../src/client/index.js";
import { asWho, scriptedPlayer } from "../support/players.js";
import { eventually, sqliteFile, storedMoves } from "../support/servers/databases.js";
import { lacksPostgres, throwawayPostgres } from "../support/servers/postgres.js";
import { ENDLESS, pourAt, startServer } from "../support/servers/server.js";

const KILLS = 12;
const postgres = throwawayPostgres();

describe.for([
  ["SQLite", sqliteFile, false],
  ["PostgreSQL", () => postgres.database(), lacksPostgres],
])("on %s", ([, newDatabase, isSkipped]) => {
  test.skipIf(isSkipped)(
    `after ${KILLS} times kill -9 under load, every acknowledged move is there exactly once`,
    async () => {
      const database = await newDatabase();
      let server = await startServer(database, ["jugs"]);
      // Each server lives so briefly that a player who is waiting to try again can miss many in a row.
      const client = connect(server.url, { patience: Infinity });
      const matches = await Promise.all(range(8).map(() => server.create("jugs", ENDLESS)));
      const acknowledged = matches.map(() => []);
      const streamed = [];
      const load = { isOver: false, stopWatching: new AbortController() };

      // No version is expected, so only the key keeps a move that is sent again from counting twice.
      const players = matches.map(async ({ id, token }, index) => {
        while (!load.isOver) {
          const moved = await client.match(id, token).move(pourAt(acknowledged[index].length));
          expect(moved.error).toBeUndefined();
          acknowledged[index].push(moved.value.version);
        }
      });
      const watcher = (async () => {
        for await (const { value } of client
          .match(matches[0].id)
          .stream({ after: 0, signal: load.stopWatching.signal }))
          streamed.push(value.version);
      })();
      for (let kill = 0; kill < KILLS; kill++) {
        const enough = acknowledged.flat().length + 40;
        await eventually(() => expect(acknowledged.flat().length).toBeGreaterThan(enough));
        await server.stop("SIGKILL");
        server = await startServer(database, ["jugs", "--port", server.port]);
      }
      load.isOver = true;
      await Promise.all(players);

      for (const [index, versions] of acknowledged.entries()) {
        expect(versions).toEqual(range(versions.length).map((before) => before + 1));
        expect(await storedMoves(database, matches[index].id)).toEqual(
          range(versions.length).map(pourAt),
        );
      }
      await eventually(() => expect(streamed).toEqual(acknowledged[0]));
      load.stopWatching.abort();
      await watcher;
    },
  );

  test.skipIf(isSkipped)("a bot plays on after a restart, with nobody looking", async () => {
    const database = await newDatabase();
    // The first server's bot never answers, so that it cannot move before the kill.
    const silent = `mine=${asWho(scriptedPlayer("return;"))}`;
    const first = await startServer(database, ["jugs", "--bot", silent, "--timeout", "3600"]);
    const { id } = await first.create("jugs", { seats: [{ bot: "mine" }] });
    await first.stop("SIGKILL");
    expect(await storedMoves(database, id)).toEqual([]);
    await startServer(database, ["jugs", "--bot", "mine=shortest"]);
    await eventually(async () => expect(await storedMoves(database, id)).toHaveLength(2));
  });
});
