import { type Difference, firstDifference } from "../../base/difference.js";
import { isObject } from "../../base/json.js";
import type { Trials } from "../../core/trials.js";
import type { ProtocolAnswer } from "../../programs/protocol.js";

/** Finds where an answer differs from the rules'. Optional fields are checked only if present. */
export function compareAnswers(
  trials: Trials,
  expected: ProtocolAnswer,
  actual: ProtocolAnswer,
): Difference | undefined {
  if (expected.type === "step" && actual.type === "step") {
    return (
      compareOptional("rejected", expected.rejected, actual.rejected) ??
      compareViews(trials, expected.view, actual.view)
    );
  }
  if (expected.type === "done" && actual.type === "done") {
    const outcomes = compareOptional("outcome", expected.outcome, actual.outcome);
    return (
      outcomes ??
      (actual.view === undefined ? undefined : compareViews(trials, expected.view, actual.view))
    );
  }
  return { path: ["type"], expected: expected.type, actual: actual.type };
}

function compareOptional(
  field: string,
  expected: unknown,
  actual: unknown,
): Difference | undefined {
  return actual === undefined || actual === expected
    ? undefined
    : { path: [field], expected, actual };
}

function compareViews(trials: Trials, expected: unknown, given: unknown): Difference | undefined {
  const actual = trials.normalise && isObject(given) ? trials.normalise(given) : given;
  const inner = firstDifference(expected, actual) ?? leak(trials, expected, actual);
  return inner && { ...inner, path: ["view", ...inner.path] };
}

/** Finds a secret field that is shown too early. Other unexpected fields are ignored. */
function leak(
  { secretFields }: Trials,
  expected: unknown,
  actual: unknown,
): Difference | undefined {
  if (secretFields === undefined || !isObject(expected) || !isObject(actual)) return undefined;
  const field = secretFields.find(
    (name) => expected[name] === undefined && (actual[name] ?? null) !== null,
  );
  return field === undefined
    ? undefined
    : { path: [field], expected: undefined, actual: actual[field] };
}
