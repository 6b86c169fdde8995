import type { Random } from "../../base/random.js";
import type { GameTypes, Seat } from "../vocabulary.js";

/**
 * Gives the milliseconds that are left for a search. They may shrink faster than the clock runs, when
 * others are waiting. At 0 or below, the search should give its best so far.
 */
export type TimeLeft = () => number;

export const NO_DEADLINE: TimeLeft = () => Infinity;

/** So many milliseconds from now, or what is `allowed` if that is less. */
export function countdown(milliseconds: number, allowed: TimeLeft = NO_DEADLINE): TimeLeft {
  const end = performance.now() + milliseconds;
  return () => Math.min(end - performance.now(), allowed());
}

/** Whatever chooses moves. It is handed a view and never a state, so it cannot cheat. */
export interface Player<T extends GameTypes = GameTypes> {
  choose(view: T["view"], seat: Seat, random: Random, timeLeft?: TimeLeft): T["move"];
}
