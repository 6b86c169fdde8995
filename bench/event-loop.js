// Preloaded into a server, as `event-loop.js?log=FILE`. At its exit, writes when and for how long
// its event loop was held. A timer that is due every millisecond can only be late by that long.
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const SHORTEST_MS = 2;

// A busy machine makes a timer late too. Linux can tell how much of the wait was this thread's work.
const SCHEDULER = "/proc/thread-self/schedstat";
const worked = existsSync(SCHEDULER)
  ? () => Number.parseInt(readFileSync(SCHEDULER, "latin1"), 10) / 1e6
  : () => Number.NaN;

/** Milliseconds on a clock that all processes share. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

const log = new URL(import.meta.url).searchParams.get("log");

// Worker threads preload this too.
if (log !== null && isMainThread) {
  const file = openSync(log, "w");
  const holds = [];
  let [began, before] = [now(), worked()];
  setInterval(() => {
    const [ended, after] = [now(), worked()];
    if (ended - began > SHORTEST_MS) holds.push({ began, ended, cpu: after - before });
    [began, before] = [ended, after];
  }, 1).unref();
  process.on("exit", () => writeFileSync(file, JSON.stringify(holds)));
}
