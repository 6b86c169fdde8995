import { dayBefore } from "./dates.js";

export const RESULTS = ["playing", "won", "scored", "lost", "gave up"] as const;

/** How one puzzle of the day went. */
export interface Attempt {
  /** Its match, and the seat in that. They are kept here too, so that removing the match gives no second try. */
  readonly id: string;
  readonly token?: string;
  readonly game: string;
  readonly date: string;
  readonly result: (typeof RESULTS)[number];
  readonly score?: number;
  readonly moves: number;
  readonly undos: number;
  readonly hints: number;
}

/** A game that is played for a score has no win, and is solved by being played to its end. */
export function isSolved({ result }: Attempt): boolean {
  return result === "won" || result === "scored";
}

/** How many days in a row are solved, up to a date. That date does not break them while it is still open. */
export function streakOn(date: string, attempts: readonly Attempt[]): number {
  const solved = new Set(attempts.filter(isSolved).map((attempt) => attempt.date));
  const isOpen = !attempts.some((each) => each.date === date && each.result !== "playing");
  let [days, day] = [0, isOpen ? dayBefore(date) : date];
  while (solved.has(day)) [days, day] = [days + 1, dayBefore(day)];
  return days;
}

export function longestStreak(attempts: readonly Attempt[]): number {
  const lengths = new Map<string, number>();
  const dates = attempts.filter(isSolved).map(({ date }) => date);
  for (const date of dates.toSorted()) lengths.set(date, (lengths.get(dayBefore(date)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}
