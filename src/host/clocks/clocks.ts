// A match's clocks are a pure function of its stored rows and the play time, in milliseconds.
import { latestEntry, type Match, moversUndone, statusOf } from "../../core/match/match.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Clock, TimeControl } from "../api.js";
import type { ClockReading } from "../matches/rows.js";
import { hasBegun, isBotSeat, type SeatedMatch } from "../matches/seated-match.js";

/** A seat whose bank has run out, and for which the game has moved, gets this long to come back. */
const LEAST_AFTER_TIMEOUT_MS = 10_000;

/** What each seat has before its first move. */
export function initialTime(control: TimeControl): number {
  return Math.ceil(1000 * (control.perMove ?? control.seconds));
}

/** A bot's clock never runs, since its thinking is the server's delay. */
export function runningSeats(seated: SeatedMatch): readonly Seat[] {
  if (seated.clocks === undefined || seated.isPast || !hasBegun(seated)) return [];
  const { toMove = [] } = statusOf(seated.game, seated.match);
  return toMove.filter((seat) => !isBotSeat(seated, seat));
}

/** The first seat whose time will run out, and when. */
export function nextTimeout(seated: SeatedMatch): { seat: Seat; due: number } | undefined {
  const [first] = runningSeats(seated)
    .map((seat) => ({ seat, due: runningSince(seated) + seated.clocks!.left[seat]! }))
    .toSorted((one, other) => one.due - other.due);
  return first;
}

/** The clocks once `match`, the next version, has been reached at the time `now`. */
export function clocksAfter(
  before: SeatedMatch,
  match: Match,
  now: number,
  isTimeout: boolean,
): ClockReading {
  const control = before.terms.settings.clock!;
  const initial = initialTime(control);
  const increment = Math.ceil(1000 * (control.increment ?? 0));
  const { type, seat: actor } = latestEntry(match)!;
  const { toMove = [] } = statusOf(before.game, match);
  const undone = type === "undo" ? moversUndone(before.match, actor) : [];

  const left = leftAt(before, now).map((time, seat) => {
    const hasMoved = type === "move" && seat === actor;
    if (control.perMove !== undefined) {
      // Where seats move at once, one's move gives the others no more time.
      const isSameTurn = type !== "undo" && !hasMoved && toMove.includes(seat);
      return isSameTurn ? time : initial;
    }
    if (type === "undo") {
      // The moves' increments go back with them, though never so many that the bank runs out.
      const earned = increment * undone.filter((mover) => mover === seat).length;
      return Math.max(time - earned, Math.min(time, increment));
    }
    if (!hasMoved) return time;
    const least = isTimeout ? Math.min(initial, LEAST_AFTER_TIMEOUT_MS) : 0;
    return Math.max(least, time + increment);
  });
  // Servers' readings of the play time can differ a little, and a clock must not go back.
  return { at: Math.max(now, before.clocks!.at), left };
}

/** The clocks as a snapshot has them. Without `now`, they are as the latest entry left them. */
export function shownClock(seated: SeatedMatch, now: number = 0): Clock | undefined {
  const control = seated.terms.settings.clock;
  if (control === undefined) return undefined;
  const left = leftAt(seated, now).map((time) => time / 1000);
  return { ...control, left, running: runningSeats(seated) };
}

function leftAt(seated: SeatedMatch, now: number): number[] {
  const running = runningSeats(seated);
  const used = Math.max(0, now - runningSince(seated));
  return seated.clocks!.left.map((time, seat) =>
    running.includes(seat) ? Math.max(0, time - used) : time,
  );
}

/** The time of the latest entry, join or restart. */
function runningSince({ clocks, seats, notes }: SeatedMatch): number {
  const restart = notes.findLast(({ type }) => type === "clock-restart")?.time ?? 0;
  return Math.max(clocks!.at, restart, ...seats.map(({ joinTime = 0 }) => joinTime));
}
