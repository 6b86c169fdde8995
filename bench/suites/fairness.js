// What one client is left with while another does its worst, and how a class shares the bots.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { BUILT_IN } from "../../dist/games/list.js";
import { sender } from "../load/every-route.js";
import { ENDLESS, pourAt } from "../load/jugs.js";
import { range } from "../range.js";
import { ourServer, secondsOf, underLoad, withSqlite } from "../servers.js";

const GAMES = [...BUILT_IN.keys(), "examples/crazy-eights.ts"];
const SPOILING_MS = 30_000;
const PAUSE_MS = 20;

/** The server believes a forwarded address, which lets one machine stand for two clients. */
function serving(load) {
  return () =>
    withSqlite(async (database) => {
      const args = [...ourServer(database, GAMES), "--trust-proxy", "1"];
      const { value, megabytes } = await underLoad(args, (address) => load(address, database));
      return { ...value, megabytes };
    });
}

/** What a player at another address does. Each function gives the milliseconds of one wait. */
function playerAt(address) {
  const send = sender(address);
  const ask = (path, more) =>
    send({ label: path, path, headers: { "x-forwarded-for": "192.0.2.1" }, ...more });

  async function create(body) {
    const { id, token } = JSON.parse(await ask("/api/matches", { body, status: 201 }));
    return (route, more) => ask(`/api/matches/${id}${route}`, { token, ...more });
  }
  const against = (bot) => create({ game: "crazy-eights", seats: ["me", { bot }] });

  return {
    async pourer() {
      const match = await create({ game: "jugs", options: ENDLESS });
      let version = 0;
      return () => timed(() => match("/moves", { body: { move: pourAt(version++) } }));
    },
    async hint() {
      const match = await against("random");
      return timed(() => match("/hint"));
    },
    async reply(bot) {
      const match = await against(bot);
      for (;;) {
        const [{ move }] = JSON.parse(await match("/board")).moves;
        const { version, toMove } = JSON.parse(await match("/moves", { body: { move } }));
        const headers = { "x-forwarded-for": "192.0.2.1", "last-event-id": version };
        if (toMove.includes(1))
          return timed(() => match("/stream", { headers, until: version + 1 }));
      }
    },
  };
}

const timed = async (act) => 1000 * (await secondsOf(act));

async function besideSpoiler(address, database) {
  const player = playerAt(address);
  const spoiler = new Worker(new URL("../load/spoiler.js", import.meta.url), {
    workerData: { address, database },
  });
  await once(spoiler, "message");
  const pour = await player.pourer();
  const end = performance.now() + SPOILING_MS;

  async function waitsFor(act) {
    const waits = [];
    for (; performance.now() < end; await sleep(PAUSE_MS)) waits.push(await act());
    return waits.toSorted((a, b) => a - b);
  }
  const [moves, hints, randoms, searches] = await Promise.all([
    waitsFor(pour),
    waitsFor(() => player.hint()),
    waitsFor(() => player.reply("random")),
    waitsFor(() => player.reply("mcts")),
  ]).finally(() => spoiler.terminate());

  assert.ok(moves.length >= 200, `${moves.length} moves are too few for a 99th percentile.`);
  const also = {
    "the median move": moves[moves.length >> 1],
    "the slowest move": moves.at(-1),
    "the slowest hint": hints.at(-1),
    "the slowest move of random": randoms.at(-1),
    "the slowest move of mcts": searches.at(-1),
  };
  return { value: moves[Math.floor(0.99 * moves.length)], also };
}

async function inClass(address) {
  const player = playerAt(address);
  return { value: Math.max(...(await Promise.all(range(30).map(() => player.reply("mcts"))))) };
}

export const cases = [
  {
    name: "fairness: a move beside a spoiler, at the 99th percentile",
    unit: "ms",
    runs: 3,
    run: serving(besideSpoiler),
  },
  {
    name: "fairness: the slowest reply in 30 matches against mcts",
    unit: "ms",
    runs: 3,
    run: serving(inClass),
  },
];
