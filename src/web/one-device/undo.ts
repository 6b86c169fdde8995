import type { Answer, MatchClient, Snapshot } from "../../client/index.js";
import { server } from "../requests/connection.js";
import { savedSeat } from "../saved/saved-seats.js";

/** Takes back the last move that a person made. The device has gone on to the next seat by then. */
export async function undoLast(match: MatchClient, { id, version }: Snapshot): Answer<Snapshot> {
  const log = await match.log();
  if (!log.ok) return log;
  const movers: number[] = [];
  for (const { type, seat } of log.value.items) {
    if (type === "move") movers.push(seat);
    else if (type === "undo") movers.length = Math.max(0, movers.lastIndexOf(seat));
  }
  const token = movers.map((seat) => savedSeat({ id, seat })?.token).findLast(Boolean);
  const undone = await (token ? server.match(id, token) : match).undo(version);
  return undone.ok ? match.snapshot() : undone;
}
