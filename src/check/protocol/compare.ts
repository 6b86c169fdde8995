import { type Difference, firstDifference } from "../../base/difference.js";
import { isList, isObject } from "../../base/json.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Oracle } from "./oracle.js";
import type { MasterAnswer } from "./subjects/messages.js";

/** Finds where an answer differs from the rules'. Optional fields are checked only if present. */
export function compareAnswers(
  oracle: Oracle,
  expected: MasterAnswer,
  actual: MasterAnswer,
): Difference | undefined {
  if (expected.type !== actual.type)
    return { path: ["type"], expected: expected.type, actual: actual.type };
  const refusal = compareOptional("rejected", expected.rejected, actual.rejected);
  if (refusal !== undefined) return refusal;
  if (oracle.protocol === 2) return compareSeated(oracle, expected, actual);
  const outcome = compareOptional("outcome", expected.outcome, actual.outcome);
  if (outcome !== undefined || (actual.type === "done" && actual.view === undefined))
    return outcome;
  const difference = compareViews(oracle, expected.view, actual.view);
  return difference && within(["view"], difference);
}

function compareSeated(
  oracle: Oracle,
  expected: MasterAnswer,
  actual: MasterAnswer,
): Difference | undefined {
  const status =
    compareWhole("toMove", inOrder(expected.toMove), inOrder(actual.toMove)) ??
    compareWhole("outcomes", expected.outcomes, actual.outcomes) ??
    compareWhole("scores", expected.scores, actual.scores);
  const [wanted = [], given] = [expected.views, actual.views];
  if (status !== undefined || given === undefined) return status;
  if (given.length !== wanted.length)
    return { path: ["views", "length"], expected: wanted.length, actual: given.length };
  for (const [index, view] of wanted.entries()) {
    const difference = compareViews(oracle, view, given[index]);
    if (difference !== undefined) return within(["views", index], difference);
  }
  return undefined;
}

function inOrder(seats: readonly Seat[] | undefined): Seat[] | undefined {
  return seats?.toSorted((a, b) => a - b);
}

/** A short list is clearer whole than by its first wrong item. */
function compareWhole(field: string, expected: unknown, actual: unknown): Difference | undefined {
  const isWrong = expected !== undefined && firstDifference(expected, actual) !== undefined;
  return isWrong ? { path: [field], expected, actual } : undefined;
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

function compareViews(oracle: Oracle, expected: unknown, given: unknown): Difference | undefined {
  const { trials } = oracle;
  const actual = trials.normalise && isObject(given) ? trials.normalise(given) : given;
  return firstDifference(expected, actual) ?? leak(oracle, expected, actual);
}

/**
 * Finds a field that gives a secret away. In protocol 1 the game names those. In protocol 2 any
 * further field might be another seat's hand, so there may be none unless the game hides nothing.
 */
function leak(
  { game, protocol, trials: { secretFields } }: Oracle,
  expected: unknown,
  actual: unknown,
): Difference | undefined {
  if (protocol === 2 && !hasNoSecrets(game)) return furtherField(expected, actual);
  if (secretFields === undefined || !isObject(expected) || !isObject(actual)) return undefined;
  const field = secretFields.find(
    (name) => expected[name] === undefined && (actual[name] ?? null) !== null,
  );
  return field === undefined
    ? undefined
    : { path: [field], expected: undefined, actual: actual[field] };
}

function furtherField(expected: unknown, actual: unknown): Difference | undefined {
  if (expected === undefined) return actual === null ? undefined : { path: [], expected, actual };
  if (isList(expected) && isList(actual)) {
    for (const [index, item] of actual.entries()) {
      const inner = furtherField(expected[index], item);
      if (inner !== undefined) return within([index], inner);
    }
  } else if (isObject(expected) && isObject(actual)) {
    for (const key in actual) {
      const inner = furtherField(expected[key], actual[key] ?? null);
      if (inner !== undefined) return within([key], inner);
    }
  }
  return undefined;
}

function within(path: Difference["path"], inner: Difference): Difference {
  return { ...inner, path: [...path, ...inner.path] };
}
