import { listOf } from "../../../base/phrases.js";
import type { RuleResult } from "../../result.js";
import { BASICS } from "../../rule-groups.js";
import type { Checked } from "../check-submission.js";
import type { Points } from "./points.js";

export interface RuleMark {
  readonly rule: string;
  readonly score: number;
  readonly maxScore: number;
}

/** A submission's row. It has a mark if the rules have points. */
export interface Marked extends Checked {
  readonly score?: number;
  readonly maxScore?: number;
  readonly points?: readonly RuleMark[];
  readonly transcript?: string;
}

/**
 * A rule that held earns its points, and one that failed earns none. One that could not be judged is
 * flagged, and earns them only where a right program would have shown no more.
 */
export function marked<Row extends Checked>(
  checked: Row,
  points: Points | undefined,
): Row & Marked {
  if (points === undefined) return checked;
  const statusOf = (rule: string): RuleResult["status"] | undefined =>
    checked.rules.find(({ name }) => name === rule)?.status;
  const unjudged = [...points.worth.keys()].filter(
    (rule) => statusOf(rule) !== "held" && statusOf(rule) !== "failed",
  );
  const granted = unjudged.filter(
    (rule) =>
      checked.verdict === "pass" ||
      (points.unseen.includes(rule) && statusOf(BASICS.name) === "held"),
  );
  const withheld = unjudged.filter((rule) => !granted.includes(rule));
  const marks = Array.from(points.worth, ([rule, maxScore]): RuleMark => {
    const isEarned = statusOf(rule) === "held" || granted.includes(rule);
    return { rule, score: isEarned ? maxScore : 0, maxScore };
  });

  const review = [
    ...checked.review,
    ...(checked.verdict === "inconclusive"
      ? ["It could not be judged, so its mark is for you to give."]
      : withheld.length > 0
        ? [`Not judged, and given no points: ${listOf(withheld, "and")}.`]
        : []),
    ...(granted.length > 0 ? [`Not judged, but given the points: ${listOf(granted, "and")}.`] : []),
  ];
  const [score, maxScore] = [
    totalOf(marks.map((each) => each.score)),
    totalOf(points.worth.values()),
  ];
  return { ...checked, score, maxScore, points: marks, review };
}

/** Whether a row has a mark that can go to the student. That of an inconclusive one is only a floor. */
export function isSettled({ score, verdict }: Marked): boolean {
  return score !== undefined && verdict !== "inconclusive";
}

/** It is rounded, since 0.1 and 0.2 would not make 0.3. */
export function totalOf(points: Iterable<number>): number {
  return Number([...points].reduce((total, each) => total + each, 0).toFixed(6));
}
