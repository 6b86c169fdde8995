import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { connect } from "../../dist/client/index.js";
import { createMatches, withJournal } from "../load/database.js";
import { ENDLESS, movesPerSecond } from "../load/jugs.js";
import { ourPlayer } from "../load/ours.js";
import { range } from "../range.js";
import { ourServer, underLoad, withSqlite } from "../servers.js";
import { importTypeScript } from "../typescript.js";

const CLOCKS = 100_000;
const { hasPostgres, postgresCluster } = await importTypeScript(
  "test/support/servers/postgres-cluster.ts",
);

/** Real matches, whose deadlines are spread over a day from an hour on. */
async function startClocks(database, clocks) {
  await createMatches(database, clocks, (index) => ({
    clock: { perMove: 3600 + ((index * 7919) % 86_400) },
  }));
  const running = await withJournal(database, (journal) => journal.deadlines(clocks + 1));
  assert.equal(running.length, clocks);
}

/** The longest that a stream waits for the news of a deadline, of 100 beside 32 busy matches. */
async function lateness(address) {
  const client = connect(address);
  async function lateBy(index) {
    await setTimeout(30 * index);
    const began = performance.now();
    const { value } = await client.create("jugs", { options: ENDLESS, clock: { perMove: 2 } });
    let last;
    for await (last of client.match(value.id).stream());
    assert.equal(last.value.endedBy, "time");
    return performance.now() - began - 2000;
  }
  // A server that has just started holds the clocks for a few seconds.
  await busy(address);
  const [, ...late] = await Promise.all([busy(address), ...range(100).map(lateBy)]);
  return Math.max(...late);
}

async function busy(address) {
  const clock = { perMove: 7200 };
  return movesPerSecond(await Promise.all(range(32).map(() => ourPlayer(address, { clock }))));
}

const DATABASES = {
  SQLite: withSqlite,
  async PostgreSQL(use) {
    const cluster = postgresCluster();
    try {
      return await use(await cluster.database());
    } finally {
      cluster.remove();
    }
  },
};

export const cases = Object.entries(DATABASES).flatMap(([name, withDatabase]) => {
  const beside = (clocks, load) => () =>
    withDatabase(async (database) => {
      await startClocks(database, clocks);
      return underLoad(ourServer(database), load);
    });
  const shared = { runs: 3, lacks: name === "PostgreSQL" && !hasPostgres && name };
  return [
    {
      ...shared,
      name: `clocks on ${name}: clocked moves beside 100,000 running clocks`,
      unit: "moves/s",
      run: beside(CLOCKS, busy),
      peers: [{ name: "beside none", run: beside(0, busy) }],
    },
    {
      ...shared,
      name: `clocks on ${name}: the latest deadline beside 100,000 running clocks`,
      unit: "ms",
      run: beside(CLOCKS, lateness),
    },
  ];
});
