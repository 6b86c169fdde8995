import type { Random } from "../../base/random.js";
import type { Appraisal, Hint, Remaining } from "../../core/capabilities/strategies.js";

/** What one method has found out about one position. */
export interface Analysis {
  /** `random` chooses, where the best play is to keep others guessing. */
  hint(random: Random): Hint<unknown>;
  /** It is `undefined` where the method cannot follow this move. */
  appraise(move: unknown): Appraisal<unknown> | undefined;
  readonly remaining?: Remaining;
}

export function winsIn(moves: number): string {
  return moves === 1 ? "wins at once" : `leads to a win in ${moves} moves`;
}

export function unjudged(why: string): Appraisal<unknown> {
  return { isBest: false, unjudged: true, comment: `cannot be judged, as ${why}`, exact: false };
}
