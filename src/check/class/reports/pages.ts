import { count } from "../../../base/phrases.js";
import { flatten } from "../../../base/styled.js";
import type { Marked } from "../marks/mark.js";
import { feedbackOn, type Redact } from "./feedback.js";
import { rulesOf, statusOf } from "./files.js";
import { type Content, html, type Html, page, printed, table } from "./html.js";
import { markOf, nameOf, submissionReport, totalsOf } from "./text.js";

const DID_NOT_BUILD = "did-not-build";

/** One student's page. `fallback` is what to call a student whom the platform does not name. */
export function studentPage(title: string, row: Marked, fallback: string, redact: Redact): string {
  const { headline, detail, rules } = feedbackOn(row, redact);
  const hasPoints = row.points !== undefined && row.verdict !== "inconclusive";
  const cells = rules.map(({ name, summary, status, mark }) => [
    name,
    summary,
    html`<span class="${status}">${status === "off" ? "unchecked" : status}</span>`,
    ...(hasPoints
      ? [mark && html`<span class="unbroken">${mark.score} of ${mark.maxScore}</span>`]
      : []),
  ]);
  const header = ["Rule", "What it asks", "Result", ...(hasPoints ? ["Points"] : [])];
  const faults = rules
    .filter(({ status }) => status === "failed")
    .map(
      (rule) =>
        html`<h2>${rule.name}</h2>
          <p>${rule.message}</p>
          ${printed(rule.detail)}`,
    );
  return page(
    `${title}: ${row.name ?? row.id ?? fallback}`,
    html`<p class="${row.status}">${headline}</p>
      ${row.rules.length > 0 && table(header, cells)}${printed(detail)}${faults}`,
  );
}

/** The teacher's page: the commonest faults, who failed what, and each report. */
export function classPage(title: string, rows: readonly Marked[]): string {
  const rules = rulesOf(rows);
  const places = new Map(rows.map((row, index) => [row, index]));
  const linkTo = (row: Marked, text: string, rule: string = ""): Html =>
    html`<a href="#${anchorOf(places.get(row)!, rule)}">${text}</a>`;
  const faults = [...rules, DID_NOT_BUILD]
    .map((rule) => ({
      rule,
      who: rows.filter((row) => row.status === rule || statusOf(row, rule) === "failed"),
    }))
    .filter(({ who }) => who.length > 0)
    .toSorted((a, b) => b.who.length - a.who.length)
    .map(({ rule, who }) => [
      html`<span class="unbroken">${rule}</span>`,
      who.length,
      who.map((row, index) => [
        index > 0 && "; ",
        linkTo(row, nameOf(row), rule === DID_NOT_BUILD ? "" : rule),
      ]),
    ]);
  const flagged = rows.filter(({ review }) => review.length > 0);
  const hasPoints = rows.some(({ score }) => score !== undefined);
  const matrix = rows.map((row) => [
    linkTo(row, nameOf(row)),
    html`<span class="unbroken ${row.status}">${row.status}</span>`,
    ...(hasPoints ? [html`<span class="unbroken">${markOf(row)}</span>`] : []),
    ...rules.map((rule) => {
      const status = statusOf(row, rule);
      return html`<span class="${status}"
        >${status === "failed" ? linkTo(row, status, rule) : status}</span
      >`;
    }),
  ]);
  const part = (heading: string, header: string[], cells: Content[][]): Html | false =>
    cells.length > 0 &&
    html`<h2>${heading}</h2>
      ${table(header, cells)}`;
  return page(
    `${title}: the class`,
    html`<p>${totalsOf(rows)}</p>
      ${[
        part("The commonest faults", ["Rule", "Count", "Who"], faults),
        part(
          "Who failed what",
          ["Submission", "Result", ...(hasPoints ? ["Mark"] : []), ...rules],
          matrix,
        ),
        part(
          `${count(flagged.length, "submission")} to look at`,
          ["Submission", "Why"],
          flagged.map((row) => [linkTo(row, nameOf(row)), row.review.join(" ")]),
        ),
        rows.map(sectionOf),
      ]}`,
  );
}

function sectionOf(row: Marked, index: number): Html {
  const faults = row.rules
    .filter(({ status }) => status === "failed")
    .map(({ name, message, transcript }) => {
      const anchor = anchorOf(index, name);
      // The report has the game of the first rule that failed.
      return row.failure?.rules.includes(name)
        ? { before: html`<span id="${anchor}"></span>` }
        : {
            after: html`<h3 id="${anchor}">${name}</h3>
              <p>${message}</p>
              ${printed(transcript)}`,
          };
    });
  const report = [flatten(submissionReport(row)), row.buildOutput].join("\n\n").trimEnd();
  return html`<section id="${anchorOf(index, "")}">
    ${faults.map(({ before }) => before)}
    <h2>${nameOf(row)}</h2>
    ${printed(report)}${faults.map(({ after }) => after)}
  </section>`;
}

function anchorOf(index: number, rule: string): string {
  return `submission-${index + 1}${rule && `-${rule}`}`;
}
