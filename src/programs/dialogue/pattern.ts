import { createContext, Script } from "node:vm";
import { grouped } from "../../base/phrases.js";
import { attempt, err, ok, type Result } from "../../base/result.js";
import { MARKER, unmarked, withMarkers } from "../pty/colours.js";

const PATIENCE_MS = 2000;
const LONGEST_PATTERN = 5000;
/** How much of the output a prompt may span. */
const PROMPT_LENGTH = 2000;
/** After a prompt's pattern: the rest of an unfinished line, or else only space and punctuation. */
const TO_THE_END = String.raw`(?:[^\n]*|[\s:?>.!]*)(?![\s\S])`;
const END_SPACES = /(?<![ \t])[ \t]+$/gm;
/** In a pattern's source: an escape or a class, and a group with no repeat or alternative in it. */
const ONE_CHARACTER = /\\.|\[(?:\\.|[^\\\]])*\]/gs;
const RIGID_GROUP = /\((?:\?:)?[^()|*+?{]*\)/g;

/** A regular expression from a dialogue. */
export interface Pattern {
  readonly source: string;
  /** Its named captures. */
  readonly names: readonly string[];
  /** Whether it names a colour, and so is matched against marked text. */
  readonly seesColour: boolean;
  /** Whether it could backtrack for long even in a short text. */
  readonly mayBeSlow: boolean;
  readonly anywhere: RegExp;
  readonly atTheEnd: RegExp;
}

/** A pattern that backtracks without end, which would otherwise hold up a whole class. */
export class SlowPattern extends Error {}

/** JavaScript's syntax, and two habits from Python: `(?P<name>…)` and a leading `(?i)`. */
export function compilePattern(source: string): Result<Pattern, string> {
  if (source.length > LONGEST_PATTERN)
    return err(`a pattern may have at most ${grouped(LONGEST_PATTERN)} characters`);
  // A pattern may capture one name several times, which JavaScript does not allow.
  let groups = 0;
  const body = withMarkers(source)
    .replace(/^\(\?i\)/, "")
    .replace(/(?<!\\)\(\?P?<(\w+)>/g, (_, name: string, at: number, all: string) =>
      all.slice(0, at).includes(`<${name}>`) ? `(?<${name}$${groups++}>` : `(?<${name}>`,
    );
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
    names: Object.keys(new RegExp(`|${body}`, mode).exec("")!.groups ?? {}).map(nameOf),
    seesColour: body !== unmarked(body),
    mayBeSlow: repeatsAChoice(source),
    anywhere: new RegExp(body, `${mode}dg`),
    atTheEnd: new RegExp(`(?:${body})${TO_THE_END}`, mode),
  });
}

/** Whether it repeats a group that can match in several ways, as `(a+)+` does and `( [a-z])+` does not. */
function repeatsAChoice(source: string): boolean {
  const skeleton = source.replace(ONE_CHARACTER, "x").replace(RIGID_GROUP, "x");
  return /\)[*+{]/.test(skeleton);
}

function nameOf(group: string): string {
  return group.replace(/\$\d+$/, "");
}

/** A piece of the output, with its colours marked, and where it begins. */
export interface Span {
  readonly text: string;
  readonly index: number;
}

export interface PatternMatch extends Span {
  readonly captures: readonly (Span & { readonly name: string })[];
}

/** Text with parts left out. `at` gives where the gap before a character lies in the original. */
interface Excerpt {
  readonly text: string;
  readonly at: (index: number) => number;
}

/** Spaces at the ends of lines cannot be seen, so a pattern may have them or not. */
export function matchesOf(pattern: Pattern, marked: string): PatternMatch[] {
  function matchesIn({ text, at }: Excerpt): PatternMatch[] {
    const span = ([start, end]: [number, number]): Span => ({
      text: marked.slice(at(start), at(end)),
      index: at(start),
    });
    return [...text.matchAll(pattern.anywhere)]
      .filter(([whole]) => whole !== "")
      .map(({ indices }) => ({
        ...span(indices![0]!),
        captures: Object.entries(indices!.groups ?? {}).flatMap(([group, bounds]) =>
          bounds === undefined ? [] : { name: nameOf(group), ...span(bounds) },
        ),
      }));
  }

  const whole: Excerpt = { text: marked, at: (index) => index };
  const seen = pattern.seesColour ? whole : without(MARKER, whole);
  return inTime(pattern, marked, () => {
    const exact = matchesIn(seen);
    return exact.length > 0 ? exact : matchesIn(without(END_SPACES, seen));
  });
}

function without(hidden: RegExp, { text, at }: Excerpt): Excerpt {
  const shorter = text.replace(hidden, "");
  if (shorter === text) return { text, at };
  const gaps = text.replace(hidden, (gap) => "\0".repeat(gap.length));
  const places = [0];
  for (let index = 0; index < gaps.length; index++)
    if (gaps[index] !== "\0") places.push(index + 1);
  return { text: shorter, at: (index) => at(places[index]!) };
}

export function endsWith(pattern: Pattern, marked: string): boolean {
  const tail = (pattern.seesColour ? marked : unmarked(marked)).slice(-PROMPT_LENGTH);
  const fits = (each: string): boolean => pattern.atTheEnd.test(each);
  return inTime(pattern, tail, () => fits(tail) || fits(tail.replace(END_SPACES, "")));
}

const context = createContext({});
const script = new Script("work()");

/**
 * Only a script's time limit can interrupt a regular expression. It costs a thread each time, so it
 * is used only where matching can be slow.
 */
function inTime<Value>({ source, mayBeSlow }: Pattern, text: string, work: () => Value): Value {
  if (text.length <= PROMPT_LENGTH && !mayBeSlow) return work();
  let value!: Value;
  context.work = (): void => void (value = work());
  if (attempt((): unknown => script.runInContext(context, { timeout: PATIENCE_MS })).ok)
    return value;
  throw new SlowPattern(`The pattern '${source}' takes too long. Avoid a repeat within a repeat.`);
}
