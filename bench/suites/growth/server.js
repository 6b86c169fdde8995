import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { orThrow } from "../../../dist/base/result.js";
import { connect } from "../../../dist/client/index.js";
import { createMatches, withJournal } from "../../load/database.js";
import { sender, store } from "../../load/every-route.js";
import { ENDLESS, pourAt } from "../../load/jugs.js";
import { ROOT } from "../../processes.js";
import { growth } from "../../scale.js";
import { ourServer, secondsOf, underLoad, withSqlite } from "../../servers.js";

const serving = (database, load) => underLoad(ourServer(database, ["jugs", "tic-tac-toe"]), load);

const inLobbyOf = (matches, look) => () =>
  withSqlite(async (database) => {
    await createMatches(database, matches, () => ({ seats: ["open"] }));
    return serving(database, (address) => secondsOf(() => look(address)));
  });

const pageThrough = (matches) =>
  inLobbyOf(matches, async (address) => {
    const ids = new Set();
    let page;
    do {
      page = orThrow(await connect(address).lobby(page?.next));
      for (const { id } of page.matches) ids.add(id);
    } while (page.next);
    assert.equal(ids.size, matches);
  });

const lookForAnotherGame = (matches) =>
  inLobbyOf(matches, async (address) => {
    for (let asked = 0; asked < 100; asked++) {
      const answer = await fetch(`${address}/api/lobby?game=tic-tac-toe`);
      assert.deepEqual(await answer.json(), { matches: [] });
    }
  });

const readLog = (moves) => () =>
  withSqlite((database) =>
    serving(database, async (address) => {
      const played = { options: ENDLESS, moves, moveAt: pourAt };
      const match = connect(address).match(
        (await store(sender(address), database, "jugs", played)).id,
      );
      return secondsOf(async () => {
        let told = 0;
        while (told < moves) {
          const { items, version } = orThrow(await match.log(told));
          assert.equal(version, (told += items.length));
        }
      });
    }),
  );

const agreeTakebacks = (takebacks) => () =>
  serving(":memory:", async (address) => {
    const client = connect(address);
    const terms = { seats: ["me", "open"], takebacks: "consent" };
    const { id, token } = orThrow(await client.create("tic-tac-toe", terms));
    const [asker, other] = [token, orThrow(await client.match(id).join()).token].map((each) =>
      client.match(id, each),
    );
    return secondsOf(async () => {
      for (let made = 1; made <= takebacks; made++) {
        await asker.type("5");
        await asker.undo();
        assert.equal(orThrow(await other.answerTakeback(true)).version, 2 * made);
      }
    });
  });

/** It is timed from the first ending, since a server that has just started holds the clocks. */
const runOutOfTime = (matches) => () =>
  withSqlite(async (database) => {
    await createMatches(database, matches, () => ({ clock: { perMove: 0.1 } }));
    return withJournal(database, async (journal) => {
      const ids = (await journal.deadlines(matches)).map(({ match }) => match);
      const firstDue = async () => (await journal.deadlines(1))[0]?.match;
      return serving(database, async (address) => {
        while ((await firstDue()) === ids[0]) await sleep(10);
        const seconds = await secondsOf(async () => {
          while (await firstDue()) await sleep(10);
        });
        assert.deepEqual([...(await journal.sizes(ids)).values()], Array(matches).fill(2));
        assert.equal(orThrow(await connect(address).match(ids.at(-1)).snapshot()).endedBy, "time");
        return seconds;
      });
    });
  });

/** From a server's start on a file of the first release, to its first answer about a match in it. */
const migrate = (rows) => () =>
  withSqlite(async (file) => {
    copyFileSync(join(ROOT, "test/fixtures/databases/schema-1.db"), file);
    const database = new DatabaseSync(file);
    const { match } = database.prepare("SELECT match FROM turnwise_joins").get();
    database.exec(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${rows})
      INSERT INTO turnwise_rows SELECT printf('%024x', i / 20), i % 20, printf('%200s', '') FROM n`);
    database.close();
    const began = performance.now();
    return underLoad(ourServer(file, ["examples/tic-tac-toe.ts"]), async (address) => {
      assert.equal(orThrow(await connect(address).match(match).snapshot()).id, match);
      return (performance.now() - began) / 1000;
    });
  });

export const cases = [
  growth("page through a lobby of", 20_000, "matches", pageThrough),
  growth("look 100 times for another game in a lobby of", 20_000, "matches", lookForAnotherGame),
  growth("read the whole log of", 50_000, "moves", readLog),
  growth("agree in one match", 2000, "takebacks", agreeTakebacks),
  growth("run out at once", 10_000, "clocks", runOutOfTime),
  growth("migrate a database of", 1_000_000, "rows", migrate),
];
