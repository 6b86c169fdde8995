// The longest time for which a server's event loop is held, over every route at its largest inputs.
// With EACH_ROUTE=1 in the environment, it also prints the figure of each request.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { now } from "../event-loop.js";
import { sender, TOURS } from "../load/every-route.js";
import { inScratch, ourServer, underLoad } from "../servers.js";

/** A pause after each request lets the server's timer run, so that no hold spans two of them. */
const PAUSE_MS = 5;

function watchedServer(database, log) {
  const watcher = new URL(`../event-loop.js?${new URLSearchParams({ log })}`, import.meta.url);
  // Where no game is named, all of the built-in ones are served.
  return ["--import", watcher.href, ...ourServer(database, [])];
}

/** Makes a tour, and notes when each request was under way. */
async function timedTour({ prepare }, address, database) {
  const send = sender(address);
  const requests = [];
  const tour = await prepare(async (request) => {
    const began = now();
    const answer = await send(request);
    requests.push({ label: request.label, began, ended: now(), length: answer.length });
    await sleep(PAUSE_MS);
    return answer;
  }, database);
  await tour();
  return requests;
}

const longestHold = (tour) => () =>
  inScratch(async (folder) => {
    const [database, log] = [join(folder, "turnwise.db"), join(folder, "holds.json")];
    const { value: requests, megabytes } = await underLoad(
      watchedServer(database, log),
      (address) => timedTour(tour, address, database),
    );
    const holds = JSON.parse(readFileSync(log, "utf8"));
    const figures = requests.map(({ label, began, ended, length }) => {
      const its = holds.filter((hold) => hold.began < ended && hold.ended > began);
      const held = its.reduce((most, hold) => Math.max(most, hold.ended - hold.began), 0);
      const cpu = its.reduce((most, hold) => Math.max(most, hold.cpu), 0);
      return { label, held, cpu, took: ended - began, length };
    });
    if (process.env.EACH_ROUTE) for (const figure of figures) console.log(lineOf(figure));
    return { value: Math.max(...figures.map(({ held }) => held)), megabytes };
  });

function lineOf({ label, held, cpu, took, length }) {
  const column = (value, width) => String(Math.round(value)).padStart(width);
  return `${column(held, 6)} ms held ${column(cpu, 6)} ms of it CPU ${column(took, 6)} ms in all ${column(length, 9)} bytes  ${label}`;
}

export const cases = TOURS.map((tour) => ({
  name: `largest inputs: ${tour.name}`,
  unit: "ms",
  runs: 3,
  run: longestHold(tour),
}));
