import { createContext, Script } from "node:vm";
import { attempt, err, ok, type Result } from "../../base/result.js";

const PATIENCE_MS = 2000;
/** How much of the output a prompt may span. */
const PROMPT_LENGTH = 2000;
/** After a prompt's pattern: the rest of an unfinished line, or else only space and punctuation. */
const TO_THE_END = String.raw`(?:[^\n]*|[\s:?>.!]*)(?![\s\S])`;
const END_SPACES = /(?<![ \t])[ \t]+$/gm;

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
      `'${source}' is not a pattern: ${cause}. Put \\ before a literal (, [, ?, * or + sign.`,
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

/** A piece of the output, and where it begins. */
export interface Span {
  readonly text: string;
  readonly index: number;
}

export interface PatternMatch extends Span {
  readonly captures: readonly (Span & { readonly name: string })[];
}

/** Spaces at the ends of lines cannot be seen, so a pattern may have them or not. */
export function matchesOf(pattern: Pattern, text: string): PatternMatch[] {
  const matchesIn = (searched: string, locate: (index: number) => number): PatternMatch[] =>
    [...searched.matchAll(pattern.anywhere)]
      .filter(([whole]) => whole !== "")
      .map(({ 0: whole, index, groups = {}, indices }) => ({
        text: whole,
        index: locate(index),
        captures: pattern.names.flatMap((name) => {
          const [start] = indices?.groups?.[name] ?? [];
          return start === undefined ? [] : { name, text: groups[name]!, index: locate(start) };
        }),
      }));

  return inTime(pattern, text, () => {
    const exact = matchesIn(text, (index) => index);
    if (exact.length > 0) return exact;
    const gaps = [...text.matchAll(END_SPACES)];
    return matchesIn(text.replace(END_SPACES, ""), (index) =>
      gaps.reduce((at, gap) => (gap.index < at ? at + gap[0].length : at), index),
    );
  });
}

export function endsWith(pattern: Pattern, text: string): boolean {
  const tail = text.slice(-PROMPT_LENGTH);
  const fits = (each: string): boolean => pattern.atTheEnd.test(each);
  return inTime(pattern, tail, () => fits(tail) || fits(tail.replace(END_SPACES, "")));
}

const context = createContext({});
const script = new Script("work()");

/**
 * Only a script's time limit can interrupt a regular expression. It costs a thread each time, so it
 * is used only where matching can be slow: for a repeated group, or a long text.
 */
function inTime<Value>({ source }: Pattern, text: string, work: () => Value): Value {
  if (text.length <= PROMPT_LENGTH && !/\)[*+{]/.test(source)) return work();
  let value!: Value;
  context.work = (): void => void (value = work());
  if (attempt((): unknown => script.runInContext(context, { timeout: PATIENCE_MS })).ok)
    return value;
  throw new SlowPattern(`The pattern '${source}' takes too long. Avoid a repeat within a repeat.`);
}
