import { createContext, Script } from "node:vm";
import { quote } from "../../core/phrases.js";
import { attempt, err, ok, type Result } from "../../core/result.js";

const PATIENCE_MS = 2000;
/** How much of the output a prompt may span. */
const PROMPT_LENGTH = 2000;
/** After a prompt's pattern: the rest of an unfinished line, or else only space and punctuation. */
const TO_THE_END = String.raw`(?:[^\n]*|[\s:?>.!]*)(?![\s\S])`;

/** A regular expression from a dialogue. */
export interface Pattern {
  readonly source: string;
  /** Its named captures. */
  readonly names: readonly string[];
  readonly anywhere: RegExp;
  readonly atTheEnd: RegExp;
}

/** A pattern that backtracks without end, which would otherwise hold up a whole class. */
export class SlowPattern extends Error {}

/** JavaScript's syntax, and two habits from Python: `(?P<name>…)` and a leading `(?i)`. */
export function compilePattern(source: string): Result<Pattern, string> {
  const body = source.replace(/^\(\?i\)/, "").replaceAll("(?P<", "(?<");
  const flags = source.startsWith("(?i)") ? "im" : "m";
  // Unicode mode reads emoji and \p{L} rightly, but refuses a needless escape such as \!.
  const unicode = attempt(() => new RegExp(body, `${flags}u`));
  const compiled = unicode.ok ? unicode : attempt(() => new RegExp(body, flags));
  if (!compiled.ok) {
    const cause = compiled.error.split(": ").at(-1);
    return err(
      `${quote(source)} is not a pattern: ${cause}. Put \\ before a literal ( [ * + or ?.`,
    );
  }
  const mode = compiled.value.flags;
  return ok({
    source,
    names: Object.keys(new RegExp(`|${body}`, mode).exec("")!.groups ?? {}),
    anywhere: new RegExp(body, `${mode}dg`),
    atTheEnd: new RegExp(`(?:${body})${TO_THE_END}`, mode),
  });
}

/** Spaces at the ends of lines cannot be seen, so a pattern may have them or not. */
export function matchesOf(pattern: Pattern, text: string): RegExpExecArray[] {
  return inTime(pattern, () => {
    const exact = [...text.matchAll(pattern.anywhere)];
    const found = exact.length > 0 ? exact : [...withoutEndSpaces(text).matchAll(pattern.anywhere)];
    return found.filter(([whole]) => whole !== "");
  });
}

export function endsWith(pattern: Pattern, text: string): boolean {
  const tail = text.slice(-PROMPT_LENGTH);
  const fits = (each: string): boolean => pattern.atTheEnd.test(each);
  return inTime(pattern, () => fits(tail) || fits(withoutEndSpaces(tail)));
}

/** They become line feeds, so that a match is at the same index in both texts. */
function withoutEndSpaces(text: string): string {
  return text.replace(/(?<![ \t])[ \t]+$/gm, (spaces) => "\n".repeat(spaces.length));
}

const context = createContext({});
const script = new Script("work()");

/** A script's time limit is the one thing that can interrupt a regular expression. */
function inTime<Value>({ source }: Pattern, work: () => Value): Value {
  let value!: Value;
  context.work = (): void => void (value = work());
  if (attempt((): unknown => script.runInContext(context, { timeout: PATIENCE_MS })).ok)
    return value;
  throw new SlowPattern(
    `The pattern ${quote(source)} takes too long. Avoid a repeat within a repeat.`,
  );
}
