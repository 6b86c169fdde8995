import type { TimeLeft } from "../core/agents/player.js";
import { digest } from "./digest.js";

/** How many moves ordinary rules make in a second, judged by the size of a view alone. */
export function movesPerSecond(view: unknown): number {
  return 1e9 / (1000 + digest(view).bytes);
}

/**
 * A clock that counts work, so that the same view gets the same answer on any machine. A search reads it
 * once for each move that it tries. `allowed` still ends the search, where the rules are slow.
 */
export function workClock(view: unknown, seconds: number, allowed: TimeLeft): TimeLeft {
  let moves = seconds * movesPerSecond(view);
  return () => (moves-- > 0 ? allowed() : 0);
}
