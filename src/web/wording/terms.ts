import { count } from "../../base/phrases.js";
import type { GameInfo, Settings, Snapshot, TimeControl } from "../../client/index.js";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

const UNITS = [
  [WEEK, "week"],
  [DAY, "day"],
  [HOUR, "hour"],
] as const;

/** Such as "5 min each + 3 s a move", or "1 day a move". */
export function describeClock(clock: TimeControl | undefined): string {
  if (clock === undefined) return "No clock";
  if (clock.perMove !== undefined) return `${duration(clock.perMove)} a move`;
  const bank = `${duration(clock.seconds)} each`;
  return clock.increment ? `${bank} + ${duration(clock.increment)} a move` : bank;
}

/** What somebody should know before they take a seat. */
export function termsOf(game: GameInfo, { seats, clock, takebacks, hints }: Snapshot): string[] {
  return [
    ...(seats.length > 1 ? [count(seats.length, "player")] : []),
    describeClock(clock),
    ...(game.undo ? [TAKEBACKS[takebacks ?? "free"]] : []),
    ...(game.advice ? [hints === false ? "No hints" : "Hints allowed"] : []),
  ];
}

const TAKEBACKS: Readonly<Record<NonNullable<Settings["takebacks"]>, string>> = {
  free: "Takebacks allowed",
  consent: "Takebacks by consent",
  off: "No takebacks",
};

/** In the largest unit that gives a whole number. */
function duration(seconds: number): string {
  const unit = UNITS.find(([length]) => seconds % length === 0);
  if (unit !== undefined) return count(seconds / unit[0], unit[1]);
  return seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`;
}
