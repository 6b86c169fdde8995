// Marks in the forms that the platforms read. An empty cell would erase a mark, so an unsettled row is left out.
import { shorten } from "../../../base/phrases.js";
import { csvOf } from "../../reports/csv.js";
import { type Feedback, feedbackOn, type Redact } from "../reports/feedback.js";
import { html } from "../reports/html.js";
import { isSettled, type Marked } from "./mark.js";

/** A flood of output says nothing new after this many characters. */
const LONGEST_OUTPUT = 20_000;

export function isImportable(row: Marked): boolean {
  return isSettled(row) && row.id !== undefined;
}

/** For Moodle's "Upload grading worksheet". */
export function moodleCsv(rows: readonly Marked[], redact: Redact): string {
  const header = ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"];
  const cells = rows.filter(isImportable).map((row) => {
    const { headline, rules } = feedbackOn(row, redact);
    const faults = rules.filter(({ status }) => status === "failed");
    const sentences = [headline, ...faults.map(({ name, message }) => `${name}: ${message}`)];
    const comment = html`${sentences.map((sentence) => html`<p>${sentence}</p>`)}`;
    // Moodle takes a backslash in a cell for an escape.
    const [name, text] = [row.name!.replaceAll("\\", "/"), comment.text.replaceAll("\\", "&#92;")];
    return [`Participant ${row.id}`, name, row.score!, "", text];
  });
  return csvOf([header, ...cells]);
}

/** For the import of Canvas's gradebook, which finds its columns by their places. */
export function canvasCsv(rows: readonly Marked[], assignment: string): string {
  const header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment];
  const cells = rows
    .filter(isImportable)
    .map(({ name = "", id, score }) => [name, id!, "", "", "", score!]);
  const possible = ["Points Possible", "", "", "", "", rows[0]!.maxScore!];
  // Canvas does not take a byte order mark off.
  return csvOf([header, possible, ...cells], { bom: false });
}

/** Gradescope's results.json. Its default format for output is HTML, so each is said to be text. */
export function gradescopeResults(row: Marked, redact: Redact): string {
  const feedback = feedbackOn(row, redact);
  const results = {
    score: row.score,
    output: shorten([feedback.headline, feedback.detail].join("\n\n").trim(), LONGEST_OUTPUT),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: feedback.rules.map(testOf),
    extra_data: { status: row.status, review: row.review },
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}

function testOf({
  name,
  summary,
  status,
  message,
  detail,
  mark,
}: Feedback["rules"][number]): object {
  const hasPassed = status === "held" || (mark?.score ?? 0) > 0;
  return {
    name: summary ? `${name}: ${summary}` : name,
    score: mark?.score ?? 0,
    max_score: mark?.maxScore ?? 0,
    status: hasPassed || (status !== "failed" && mark === undefined) ? "passed" : "failed",
    output: shorten([message, detail].join("\n\n").trim(), LONGEST_OUTPUT),
  };
}
