// A thread in which one client does its worst to a server, until it is terminated.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { range } from "../range.js";
import { sender, store, TOURS } from "./every-route.js";
import { cyrillic, GAMES } from "./largest-inputs.js";

const { address, database } = workerData;
const send = sender(address);

async function create(body) {
  const request = { label: "POST /matches", path: "/api/matches", body, status: 201 };
  const { id, token } = JSON.parse(await send(request));
  return { path: `/api/matches/${id}`, token };
}

async function forEver(act) {
  for (;;) await act();
}

/** Asks for sixty hints at once, and waits for none of them. */
async function abandonHints({ path, token }) {
  const settings = { headers: { authorization: `Bearer ${token}` } };
  const ask = () =>
    fetch(`${address}${path}/hint`, { ...settings, signal: AbortSignal.timeout(300) });
  await Promise.allSettled(range(60).map(ask));
  await sleep(700);
}

const longest = (game) =>
  store(send, database, game, GAMES.find((each) => each.game === game).played[0]);
const [pours, guesses] = [await longest("jugs"), await longest("mastermind")];
const tours = [];
for (const tour of TOURS) tours.push(await tour.prepare(send, database));
const typing = await create({ game: "mastermind", options: cyrillic });
const hinted = await create({ game: "crazy-eights", seats: ["me", { bot: "mcts" }] });
parentPort.postMessage("ready", []);

for (const _ of range(10))
  await create({ game: "mastermind", options: cyrillic, seats: [{ bot: "mcts" }] });
const guess = { ...typing, path: `${typing.path}/moves`, body: { text: "z".repeat(65_000) } };
for (const request of [
  { label: "a huge guess", ...guess, status: 422 },
  { label: "a late version", path: `${pours.path}?version=49000` },
  { label: "a snapshot of 5 MB", path: guesses.path },
])
  for (const _ of range(4)) void forEver(() => send(request));
void forEver(() => abandonHints(hinted));

await Promise.all(tours.map((tour) => tour()));
