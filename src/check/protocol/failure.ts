import type { Difference } from "../../base/difference.js";
import { fieldName, quote } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import type { Failure } from "../result.js";
import { BASICS } from "../rule-groups.js";
import type { Diagnosis } from "./diagnose.js";
import { scriptOf } from "./exploring/scripts.js";
import { groupsIn, type Line, type Oracle, pathTo } from "./oracle.js";
import type { Subject } from "./subjects/subject.js";

const NEEDS_EARLIER =
  "It goes wrong only after earlier games. A start must drop all that is left of them.";
const DID_NOT_REPEAT =
  "These moves alone do not show it again, so it depends on chance or on what came long before.";

/** A diagnosis as the plain data of a result. */
export function failureOf(oracle: Oracle, subject: Subject, diagnosis: Diagnosis): Failure {
  const { line, earlier, repeats, isShortest, stderr } = diagnosis;
  // If the moves do not repeat the fault, the rules that they bring into play are not to blame.
  const rules = repeats ? groupsIn(oracle, line).map(({ name }) => name) : [];
  const fault = faultOf(diagnosis);
  const slip = earlier.length > 0 ? NEEDS_EARLIER : hintFor(line, diagnosis.difference);
  return {
    ...fault,
    ...scriptOf(oracle, line),
    hint: fault.hint ?? (repeats ? slip : (subject.whyFlaky ?? DID_NOT_REPEAT)),
    expected: asJson(line.expected),
    rules: rules.length > 0 ? rules : [BASICS.name],
    earlier: earlier.length > 0 ? earlier.map((game) => scriptOf(oracle, game)) : undefined,
    repeats,
    shortest: isShortest,
    stderr,
  };
}

function faultOf({
  actual,
  difference,
}: Diagnosis): Pick<Failure, "kind" | "message" | "hint" | "actual" | "difference"> {
  if (actual.type === "trouble") {
    return {
      kind: actual.kind,
      message: actual.message,
      hint: actual.hint,
      actual: actual.text ?? null,
    };
  }
  const field = fieldName(difference!.path);
  const gloss =
    field === "type" ? `: the game is ${actual.type === "done" ? "not over yet" : "over"}` : "";
  const [wanted, given] = [asJson(difference!.expected), asJson(difference!.actual)];
  return {
    kind: "wrong",
    message: `${field} should be ${abbreviated(wanted)}, but is ${abbreviated(given)}${gloss}.`,
    actual: asJson(actual),
    difference: { field, expected: wanted, actual: given },
  };
}

/** The likely slip, where the first field that differs does not show it. */
function hintFor(line: Line, difference?: Difference): string | undefined {
  const { seat, expected } = line;
  const [field, part] = difference?.path ?? [];
  if (expected.rejected === "NotYourTurn" && expected.toMove?.includes(seat!) === false)
    return `Seat ${seat} is not to move. Refuse its move before any other test, and change nothing.`;
  if (field === "views" && part === "length") return 'Give one view for each of the "viewers".';
  if (field === "views" && difference!.expected === undefined)
    return "A view may hold no further field, since that could give a secret away.";
  if (expected.rejected !== undefined && difference !== undefined && field !== "rejected")
    return `The rules refuse this move as ${expected.rejected}, so it must change nothing.`;
  // A master that has followed earlier draws does not draw for itself.
  return pathTo(line).find(({ chance }) => chance?.length) === line && difference !== undefined
    ? 'This move draws. If the master draws for itself, take the results from "chance" instead.'
    : undefined;
}

/** Shortens a value for the headline. The report goes on to give both answers in full. */
function abbreviated(value: unknown): string {
  return value === undefined ? "absent" : quote(value, 500);
}

/** A master in this process can show anything at all: NaN, a bigint, a cycle. */
function asJson(value: unknown): unknown {
  if (value === undefined) return undefined;
  const copy = attempt((): unknown => JSON.parse(JSON.stringify(value, spellOut)));
  return copy.ok ? copy.value : "(a value that is not JSON)";
}

function spellOut(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
