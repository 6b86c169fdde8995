import { stringify } from "csv-stringify/sync";
import { escapeControls } from "../../base/escape.js";
import { paragraphs } from "../../base/layout.js";
import { flatten } from "../../base/styled.js";
import { junitDocument, type TestCase, testCasesOf } from "../reports/junit.js";
import { BASICS } from "../rule-groups.js";
import type { ClassResult } from "./check-class.js";
import { rulesWith, submissionReport } from "./report-text.js";
import type { Marked } from "./submission.js";

/** A row for each submission, and a column for each rule. No cell can be taken for a formula. */
export function classCsv({ submissions }: ClassResult): string {
  const rules = rulesOf(submissions);
  const rows = submissions.map((marked) => [
    marked.submission,
    marked.status,
    ...(["held", "failed", "unchecked"] as const).map((status) => rulesWith(marked, status).length),
    ...rules.map((name) => statusOf(marked, name)),
    marked.message ?? "",
    marked.transcript ?? "",
  ]);
  const header = [
    "submission",
    "result",
    "held",
    "failed",
    "unchecked",
    ...rules,
    "message",
    "transcript",
  ];
  return stringify([header, ...rows], {
    // Without a byte order mark, Excel reads UTF-8 as another encoding.
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    // Some spreadsheets split at semicolons, so unquoted text after one would begin a new cell.
    quoted_string: true,
    cast: {
      string: (text) =>
        escapeControls(text)
          .replaceAll("\n", " ")
          .replace(/;(?=\s*[=+@-])/g, ";'")
          .trimStart(),
    },
  });
}

/** A suite for each submission, with a test case for each rule. */
export function classJunit(
  { submissions }: ClassResult,
  times: ReadonlyMap<string, number>,
): string {
  return junitDocument(
    submissions.map((marked) => ({
      name: marked.submission,
      seconds: times.get(marked.submission)!,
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
function statusOf({ rules }: Marked, name: string): string {
  return (
    rules.find((rule) => rule.name === name)?.status ?? (rules.length > 0 ? "off" : "unchecked")
  );
}

function rulesOf(submissions: readonly Marked[]): string[] {
  const rules = submissions.flatMap((marked) => marked.rules);
  return [...new Set(rules.filter(({ status }) => status !== "off").map(({ name }) => name))];
}
