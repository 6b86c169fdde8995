import { paragraphs } from "../../../base/layout.js";
import { flatten } from "../../../base/styled.js";
import { type Cell, csvOf } from "../../reports/csv.js";
import { junitDocument, type TestCase, testCasesOf } from "../../reports/junit.js";
import { BASICS } from "../../rule-groups.js";
import { isSettled, type Marked } from "../marks/mark.js";
import { rulesWith, submissionReport } from "./text.js";

type Column = readonly [heading: string, cellOf: (row: Marked) => Cell | undefined];

/** These come last, and only if some row has them, so that the others keep their places. */
const OCCASIONAL: readonly Column[] = [
  ["name", ({ name }) => name],
  ["id", ({ id }) => id],
  ["late", ({ isLate }) => (isLate ? "late" : undefined)],
  ["score", (row) => (isSettled(row) || row.score === undefined ? row.score : "")],
  ["max score", ({ maxScore }) => maxScore],
  ["review", ({ review }) => review.join(" ") || undefined],
];

/** A row for each submission, and a column for each rule. */
export function classCsv(rows: readonly Marked[]): string {
  const columns: Column[] = [
    ["submission", ({ submission }) => submission],
    ["result", ({ status }) => status],
    ...(["held", "failed", "unchecked"] as const).map((status): Column => [
      status,
      (row) => rulesWith(row, status).length,
    ]),
    ...rulesOf(rows).map((name): Column => [name, (row) => statusOf(row, name)]),
    ["message", ({ message }) => message],
    ["transcript", ({ transcript }) => transcript],
    ...OCCASIONAL.filter(([, cellOf]) => rows.some((row) => cellOf(row) !== undefined)),
  ];
  const cells = rows.map((row) => columns.map(([, cellOf]) => cellOf(row) ?? ""));
  return csvOf([columns.map(([heading]) => heading), ...cells]);
}

/** A suite for each submission, with a test case for each rule. */
export function classJunit(rows: readonly Marked[], seconds: readonly number[]): string {
  return junitDocument(
    rows.map((marked, index) => ({
      name: marked.submission,
      seconds: seconds[index]!,
      cases: casesOf(marked),
    })),
  );
}

function casesOf(marked: Marked): TestCase[] {
  const { rules, verdict, status, message, buildOutput } = marked;
  const text = flatten(paragraphs([submissionReport(marked), buildOutput]));
  if (rules.length === 0)
    return [
      {
        name: BASICS.name,
        tag: verdict === "fail" ? "failure" : "error",
        message: `${status}: ${message}`,
        text,
      },
    ];
  return testCasesOf({ rules, reason: marked.reason, failure: marked.failure }, text);
}

/** A folder's own dialogue may leave a rule out. A submission that never ran has no rules at all. */
export function statusOf({ rules }: Marked, name: string): string {
  return (
    rules.find((rule) => rule.name === name)?.status ?? (rules.length > 0 ? "off" : "unchecked")
  );
}

export function rulesOf(submissions: readonly Marked[]): string[] {
  const rules = submissions.flatMap((marked) => marked.rules);
  return [...new Set(rules.filter(({ status }) => status !== "off").map(({ name }) => name))];
}
