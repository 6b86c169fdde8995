import { fieldName } from "../core/phrases.js";
import { attempt } from "../core/result.js";
import type { Diagnosis } from "./diagnose.js";
import { groupsIn, type Oracle, scriptOf } from "./oracle.js";
import type { Failure } from "./result.js";
import { BASICS } from "./rule-groups.js";

const NEEDS_EARLIER =
  "It goes wrong only after the earlier game. A start must drop all that is left of the last one.";
const DID_NOT_REPEAT =
  "These moves alone do not show it again, so it depends on chance or on what came before. In a MonadGame master, look for a value that is changed in place: a Step may be resumed many times.";

/** A diagnosis as the plain data of a result. */
export function failureOf(oracle: Oracle, diagnosis: Diagnosis): Failure {
  const { line, earlier, repeats, isShortest, stderr } = diagnosis;
  const rules = groupsIn(oracle, line).map(({ name }) => name);
  const fault = faultOf(diagnosis);
  return {
    ...fault,
    ...scriptOf(line),
    hint: fault.hint ?? (repeats ? earlier && NEEDS_EARLIER : DID_NOT_REPEAT),
    expected: asJson(line.expected),
    rules: rules.length > 0 ? rules : [BASICS.name],
    earlier: earlier && scriptOf(earlier),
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
    message: `${field} should be ${JSON.stringify(wanted) ?? "absent"}, but is ${JSON.stringify(given) ?? "absent"}${gloss}.`,
    actual: asJson(actual),
    difference: { field, expected: wanted, actual: given },
  };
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
