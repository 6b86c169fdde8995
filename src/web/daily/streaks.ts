import { dayBefore } from "./dates.js";

/** How one puzzle of the day went. */
export interface Attempt {
  /** Its match's id. */
  readonly id: string;
  readonly game: string;
  readonly date: string;
  readonly result: "playing" | "won" | "scored" | "lost" | "gave up";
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
  const byDate = new Map(attempts.map((attempt) => [attempt.date, attempt]));
  const isOpen = (byDate.get(date)?.result ?? "playing") === "playing";
  let days = 0;
  for (
    let day = isOpen ? dayBefore(date) : date;
    byDate.has(day) && isSolved(byDate.get(day)!);
    days++
  )
    day = dayBefore(day);
  return days;
}

export function longestStreak(attempts: readonly Attempt[]): number {
  const lengths = new Map<string, number>();
  for (const date of attempts
    .filter(isSolved)
    .map((attempt) => attempt.date)
    .toSorted())
    lengths.set(date, (lengths.get(dayBefore(date)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}
