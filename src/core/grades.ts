// What a review's moves come to, in the same words for the terminal and the page.
import { count, grouped } from "../base/phrases.js";
import type { Appraisal } from "./capabilities/strategies.js";
import type { ReviewedMove } from "./review.js";

export type Grade = "best" | "mistake" | "unjudged";

export const SIGNS: Readonly<Record<Grade, string>> = { best: "✓", mistake: "?", unjudged: "" };

/**
 * Strategies need not set `unjudged`. Without a better move or a certainty, as for a word that is on
 * no list, there is nothing to blame.
 */
export function gradeOf({ unjudged, isBest, best, exact }: Appraisal<unknown>): Grade {
  if (unjudged) return "unjudged";
  if (isBest) return "best";
  return exact || best !== undefined ? "mistake" : "unjudged";
}

/** A move's comment as a sentence, and another if it is only an estimate. */
export function commentOn(move: Appraisal<unknown>): string {
  const isEstimate = !move.exact && gradeOf(move) !== "unjudged";
  return `It ${move.comment}.${isEstimate ? " This is an estimate." : ""}`;
}

/** How many of the moves that stand were as good as the best. `whose` is such as "your ". */
export function tallyOf(moves: readonly ReviewedMove[], whose: string = ""): string {
  const grades = moves.filter(({ undone }) => !undone).map(gradeOf);
  const judged = grades.filter((grade) => grade !== "unjudged").length;
  const best = grades.filter((grade) => grade === "best").length;
  const undone = moves.length - grades.length;

  const all = whose + count(grades.length, "move");
  const among =
    judged === grades.length
      ? all
      : `${whose}${count(judged, "judged move")} (${grouped(grades.length)} in all)`;
  const tally =
    judged === 0
      ? `None of ${whose || "the "}moves was judged.`
      : `As good as the best: ${grouped(best)} of ${among}.`;
  return undone === 0 ? tally : `${tally} Not counted: ${count(undone, "move")} taken back.`;
}
