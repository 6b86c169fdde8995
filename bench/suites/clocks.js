import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { range } from "../../dist/base/sequences.js";
import { connect } from "../../dist/client/index.js";
import { jugs } from "../../dist/games/jugs/index.js";
import { catalogueOf } from "../../dist/host/describe-games.js";
import { startHost } from "../../dist/host/host.js";
import { openJournal } from "../../dist/journal/open.js";
import { nodeScheduler } from "../../dist/server/scheduler.js";
import { ENDLESS, movesPerSecond } from "../load/jugs.js";
import { ourPlayer } from "../load/ours.js";
import { inScratch, ourServer, underLoad } from "../servers.js";
import { importTypeScript } from "../typescript.js";

const CLOCKS = 100_000;
const { hasPostgres, postgresCluster } = await importTypeScript("test/support/postgres-cluster.ts");

/** Real matches, whose deadlines are spread over a day from an hour on. */
async function startClocks(database, clocks) {
  const journal = await openJournal(database);
  const catalogue = await catalogueOf([jugs]);
  const host = startHost({ catalogue, journal, log: console, scheduler: nodeScheduler });
  const create = (index) =>
    host.create(
      { game: "jugs", options: ENDLESS, clock: { perMove: 3600 + ((index * 7919) % 86_400) } },
      { client: "" },
    );
  for (let made = 0; made < clocks; made += 500)
    await Promise.all(range(500).map((index) => create(made + index)));
  assert.equal((await journal.deadlines(clocks + 1)).length, clocks);
  host.stop();
  await journal.close();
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
  SQLite: (use) => inScratch((folder) => use(join(folder, "turnwise.db"))),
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
      target: "a ratio near 1",
      run: beside(CLOCKS, busy),
      peers: [{ name: "beside none", run: beside(0, busy) }],
    },
    {
      ...shared,
      name: `clocks on ${name}: the latest deadline beside 100,000 running clocks`,
      unit: "ms",
      target: "within 2,000",
      run: beside(CLOCKS, lateness),
    },
  ];
});
