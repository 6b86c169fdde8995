import type { RuleGroup } from "./capabilities/trials.js";
import type { Rejection } from "./rejection.js";
import type { GameTypes } from "./vocabulary.js";

/**
 * For a game's trials: a group of illegal moves for each rejection code, given with its summary.
 * Each is named after its code, so `NoSuchPile` gives `no-such-pile`.
 */
export function illegalMoves<T extends GameTypes>(
  faultIn: (state: T["state"], move: T["move"]) => Rejection | undefined,
  summaries: Readonly<Record<string, string>>,
): RuleGroup<T>[] {
  return Object.entries(summaries).map(([code, summary]) => ({
    name: code.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "-").toLowerCase(),
    summary,
    isIllegal: true,
    inMove: (state, move) => faultIn(state, move)?.code === code,
  }));
}
