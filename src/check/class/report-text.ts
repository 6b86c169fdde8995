import { paragraphs } from "../../base/layout.js";
import { count } from "../../base/phrases.js";
import { lines, type Style, type Styled, styled } from "../../base/styled.js";
import { report, triedNoRefusal } from "../reports/text.js";
import type { RuleResult } from "../result.js";
import type { Marked, SubmissionStatus } from "./submission.js";

const STYLES: Readonly<Record<SubmissionStatus, Style>> = {
  pass: "green",
  fail: "red",
  "did-not-build": "red",
  inconclusive: "yellow",
  "no-runner": "yellow",
};

export function rulesWith({ rules }: Marked, status: RuleResult["status"]): string[] {
  return rules.filter((rule) => rule.status === status).map(({ name }) => name);
}

/** A row for each submission, and the totals. */
export function classReport(submissions: readonly Marked[], transcripts: string): Styled {
  const nameOf = ({ submission }: Marked): string => submission.replaceAll("\n", "\\n");
  const width = Math.max("submission".length, ...submissions.map((each) => nameOf(each).length));
  const rows = submissions.map((marked): Styled => {
    const { status, rules, message = "" } = marked;
    const on = rules.length - rulesWith(marked, "off").length;
    const held = on === 0 ? "" : `${rulesWith(marked, "held").length} of ${on}`;
    const failed = rulesWith(marked, "failed").join(", ");
    const unchecked = status === "pass" ? rulesWith(marked, "unchecked").join(", ") : "";
    const isLenient = status === "pass" && marked.coverage && triedNoRefusal(marked.coverage);
    const note = failed
      ? `${failed}: ${message}`
      : unchecked
        ? `not checked: ${unchecked}`
        : isLenient
          ? "no refused move was tried"
          : message;
    const rest = `  ${held.padEnd(10)}  ${note.replaceAll("\n", " ")}`.trimEnd();
    return [`${nameOf(marked).padEnd(width)}  `, styled(STYLES[status], status.padEnd(13)), rest];
  });
  const totals = Object.keys(STYLES).flatMap((status) => {
    const { length } = submissions.filter((each) => each.status === status);
    return length === 0 ? [] : `${length} ${status}`;
  });
  return paragraphs([
    lines([
      styled("bold", `${"submission".padEnd(width)}  ${"result".padEnd(13)}  rules held  why`),
      ...rows,
    ]),
    `${count(submissions.length, "submission")}: ${totals.join(", ")}.\nReports and transcripts are in ${transcripts}.`,
  ]);
}

/** What one student is told. */
export function submissionReport(marked: Marked): Styled {
  const { submission, status, message = "", game, games, steps, coverage } = marked;
  const isChecked = game !== undefined && games !== undefined && steps !== undefined && coverage;
  return paragraphs([
    submission,
    isChecked
      ? report({ ...marked, game, games, steps, coverage })
      : [styled(STYLES[status], status.toUpperCase()), `: ${message}`],
  ]);
}
