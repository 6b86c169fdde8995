import { type core, custom, type ZodType } from "zod";
import { fieldName, listOf, quote, shorten } from "./phrases.js";
import { err, ok, type Result } from "./result.js";

const KINDS: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  string: "text",
  tuple: "a list",
};

/**
 * Only the first fault is reported, and a list of 30,000 wrong items would otherwise cost an issue
 * for each. zod's own `validate` sets `abortEarly`, but it does not say what the fault was.
 */
const FIRST_FAULT = {
  reportInput: true,
  abortEarly: true,
  // zod copies this object and sets `async`. Adding a field to a copy costs Node 20 a new hidden class each time.
  async: false,
};
/** zod's message, or an author's, may repeat all of the input. */
const LONGEST_MESSAGE = 500;

/** Any value at all, as long as there is one. */
export const present: ZodType = custom((value) => value !== undefined, "it is missing");

/** The value as the schema reads it, or a sentence that names the first field at fault. */
export function validate<Value>(
  schema: ZodType<Value>,
  value: unknown,
  subject: string,
): Result<Value, string> {
  const parsed = schema.safeParse(value, FIRST_FAULT);
  if (parsed.success) return ok(parsed.data);
  const issue = parsed.error.issues[0]!;
  return err(`${fieldName([subject, ...issue.path])} ${complaint(issue)}.`);
}

/** A schema that also refuses what `faultIn` finds fault with. */
export function checked<Value>(
  schema: ZodType<Value>,
  faultIn: (value: Value) => string | undefined,
): ZodType<Value> {
  return schema.superRefine((value, context) => {
    const message = faultIn(value);
    if (message !== undefined) context.addIssue({ code: "custom", message });
  });
}

/** What is wrong with a field, to follow its name. The issue must carry its input. */
export function complaint(issue: core.$ZodIssue): string {
  const wanted = requirement(issue);
  if (wanted === undefined)
    return `is not valid: ${shorten(issue.message.replace(/\.$/, ""), LONGEST_MESSAGE)}`;
  if (issue.input === undefined) return `is missing: it must ${wanted}`;
  return `must ${wanted}, not ${quote(issue.input)}`;
}

function requirement(issue: core.$ZodIssue): string | undefined {
  if (issue.code === "invalid_type") return `be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value")
    return `be ${listOf(
      issue.values.map((each) => quote(each)),
      "or",
    )}`;
  // zod's own words for a union say nothing, but an author's are kept.
  if (issue.code === "invalid_union" && issue.message === "Invalid input") {
    const each = issue.errors.map(([first]) => first?.path.length === 0 && requirement(first));
    return each.length > 0 && each.every(Boolean)
      ? each.join(" or ").replaceAll(" or be ", " or ")
      : undefined;
  }
  if (issue.code === "too_big") {
    return bound(issue.inclusive === false ? "less than" : "at most", issue.maximum, issue.origin);
  }
  if (issue.code === "too_small") {
    return bound(issue.inclusive === false ? "more than" : "at least", issue.minimum, issue.origin);
  }
  return undefined;
}

function bound(side: string, limit: number | bigint, kind: string): string {
  const isLength = kind === "array" || kind === "string";
  return `${isLength ? "have a length of" : "be"} ${side} ${limit}`;
}
