import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { count, grouped } from "turnwise/base";
import type { Puzzle } from "../puzzle.js";
import { search, type SearchLimits } from "../solver/search.js";

/** Enough for any puzzle that a difficulty draws, and over in some tens of milliseconds. */
const LIMITS: SearchLimits = { states: 100_000, bytes: 2 ** 24, work: 6_000_000 };

/** The pours that stand, against the fewest that win from the `start`, if a quick search finds that. */
export function Count({ pours, start }: { pours: number; start?: Puzzle }): JSX.Element {
  const fewest = useMemo(() => start && fewestPours(start), [start]);
  return (
    <p class="count">
      <b>{count(pours, "pour")}</b>
      {fewest !== undefined && ` · the best is ${grouped(fewest)}`}
    </p>
  );
}

function fewestPours(start: Puzzle): number | undefined {
  const { gap, moves } = search(start, LIMITS);
  return gap === 0 ? moves.length : undefined;
}
