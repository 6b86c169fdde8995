import type { Deadline } from "./journal.js";

/** A time for each match, kept in order so that either end can be read without the rest. */
export interface Timetable {
  dueOf(match: string): number | undefined;
  /** Null removes the match. */
  set(match: string, due: number | null): void;
  earliest(limit: number): Deadline[];
  laterThan(time: number): Deadline[];
}

export function timetable(): Timetable {
  const dues = new Map<string, number>();
  const ordered: Deadline[] = [];

  /** Where a deadline is, or would go. */
  function placeOf(match: string, due: number): number {
    let [low, high] = [0, ordered.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = ordered[middle]!;
      if (other.due < due || (other.due === due && other.match < match)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return {
    dueOf: (match) => dues.get(match),
    set(match, due) {
      const old = dues.get(match);
      if (old !== undefined) ordered.splice(placeOf(match, old), 1);
      if (due === null) return void dues.delete(match);
      dues.set(match, due);
      ordered.splice(placeOf(match, due), 0, { match, due });
    },
    earliest: (limit) => ordered.slice(0, limit),
    laterThan: (time) => ordered.slice(placeOf("", Math.floor(time) + 1)),
  };
}
