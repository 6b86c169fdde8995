import { count } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import type { Narrowing, Split } from "../narrowing.js";
import { writePoints } from "../points.js";
import { type Analysis, unjudged } from "./analysis.js";

/** A mistake must cost this many guesses, which leaving twice as many candidates does. */
const LEAST_COST = 0.45;

/** Advises in a guessing game, by the candidates that each move leaves. */
export function narrowedAnalysis({ candidates, isAll, best, splitBy }: Narrowing): Analysis {
  const all = count(candidates, isAll ? "candidate" : "sampled candidate");
  const isCertain = isAll && best.wins === 1;

  function effectOf({ wins, loses, left }: Split, ofAll: string = ` of ${all}`): string {
    if (wins === 1) return candidates === 1 ? "is the only candidate" : `wins for all ${all}`;
    if (left === 0) return `wins for ${Math.round(wins * candidates)}${ofAll}`;
    const risk = loses > 0 ? `, and loses for ${Math.max(1, Math.round(loses * candidates))}` : "";
    return `leaves ${writePoints(left, 1)}${ofAll} on average${risk}`;
  }

  return {
    hint: () => ({ move: best.move, reason: effectOf(best), exact: isCertain }),
    appraise(move) {
      const split = attempt(() => splitBy(move));
      if (!split.ok) return unjudged("the rules refuse it for some candidate");
      const isBest = split.value.cost - best.cost < LEAST_COST;
      const comment =
        effectOf(split.value) + (isBest ? "" : `, where the best ${effectOf(best, "")}`);
      return { best: best.move, isBest, comment, exact: isCertain };
    },
    remaining: isAll ? { amount: candidates, unit: "candidates", exact: true } : undefined,
  };
}
