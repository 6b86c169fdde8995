import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { DatabaseSync } from "@photostructure/sqlite";
import { openJournal } from "../../dist/journal/open.js";
import { movesPerSecond } from "../load/jugs.js";
import { ourPlayer } from "../load/ours.js";
import { peerPlayer } from "../load/peer.js";
import { range } from "../range.js";
import { inScratch, ourServer, underLoad, withSqlite } from "../servers.js";
import { importTypeScript } from "../typescript.js";

const MATCHES = 32;
const { hasPostgres, postgresCluster } = await importTypeScript(
  "test/support/servers/postgres-cluster.ts",
);

const busy = (player) => async (address) =>
  movesPerSecond(await Promise.all(range(MATCHES).map(() => player(address))));

function onSqlite(load, prepare = async () => {}) {
  return () =>
    withSqlite(async (file) => {
      await prepare(file);
      return underLoad(ourServer(file), load);
    });
}

async function onPostgres() {
  const cluster = postgresCluster();
  try {
    return await underLoad(ourServer(await cluster.database()), busy(ourPlayer));
  } finally {
    cluster.remove();
  }
}

const inMemory = {
  name: "boardgame.io in memory",
  run: () => underLoad(["bench/load/peer-server.js"], busy(peerPlayer)),
};
const onFiles = {
  name: "boardgame.io on flat files",
  run: () => inScratch((dir) => underLoad(["bench/load/peer-server.js", dir], busy(peerPlayer))),
};

/** The milliseconds that a lone player waits for a move, in a match that already has this many. */
const latencyAfter = (moves) => async (address) => {
  const [warm, move] = [await ourPlayer(address), await ourPlayer(address)];
  for (let made = 0; made < 10_000; made++) await (made < moves ? move : warm)();
  const began = performance.now();
  for (let made = 0; made < 1000; made++) await move();
  return (performance.now() - began) / 1000;
};

/** Rows of the usual size, under ids as scattered as real ones. */
async function fillWithMatches(file) {
  await (await openJournal(file)).close();
  const database = new DatabaseSync(file);
  database.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
    INSERT INTO turnwise_rows (match, version, body)
    SELECT lower(hex(randomblob(12))), 0, printf('%300s', '') FROM n ORDER BY 1`);
  assert.equal(database.prepare("SELECT count(*) AS n FROM turnwise_rows").get().n, 1_000_000);
  database.close();
}

/** The milliseconds until one move has reached all these spectators. */
const fanOut = (spectators) => async (address) => {
  const move = await ourPlayer(address);
  const streams = [];
  while (streams.length < spectators) {
    const [stream] = await once(get(`${address}/api/matches/${move.id}/stream`), "response");
    await once(stream, "data");
    streams.push(stream.on("error", () => {}));
  }
  const began = performance.now();
  for (let version = 1; version <= 20; version++) {
    const told = streams.map((stream) => once(stream, "data"));
    await move();
    for (const [text] of await Promise.all(told)) assert.match(String(text), /^(id: \d+|:)\n/);
  }
  for (const stream of streams) stream.destroy();
  return (performance.now() - began) / 20;
};

export const cases = [
  {
    name: `server on SQLite, ${MATCHES} jug matches`,
    unit: "moves/s",
    run: onSqlite(busy(ourPlayer)),
    peers: [inMemory, onFiles],
  },
  {
    name: `server on PostgreSQL, ${MATCHES} jug matches`,
    unit: "moves/s",
    runs: 3,
    lacks: hasPostgres ? undefined : "PostgreSQL",
    run: onPostgres,
    peers: [inMemory],
  },
  {
    name: "server growth: a move after 10,000 others",
    unit: "ms",
    runs: 3,
    run: onSqlite(latencyAfter(10_000)),
    peers: [{ name: "in a new match", run: onSqlite(latencyAfter(0)) }],
  },
  {
    name: "server growth: a database of 1,000,000 matches",
    unit: "moves/s",
    runs: 3,
    run: onSqlite(busy(ourPlayer), fillWithMatches),
    peers: [{ name: "an empty one", run: onSqlite(busy(ourPlayer)) }],
  },
  {
    name: "server growth: a move shown to 5,000 streams",
    unit: "ms",
    runs: 3,
    run: onSqlite(fanOut(5000)),
    peers: [{ name: "to 500", run: onSqlite(fanOut(500)) }],
  },
];
