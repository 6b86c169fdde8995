// How a program writes the values of the rules, and how its text reads back as them.
import { isList, isObject } from "../../base/json.js";
import { listOf, quote } from "../../base/phrases.js";
import { attempt, err, ok, type Result } from "../../base/result.js";
import { MARKER, unmarked, withMarkers, withTags } from "../../programs/pty/colours.js";

/** For each value, the texts that stand for it. */
export type Table = Readonly<Record<string, readonly string[]>>;
/** A key of a dialogue's `spelling`: a table, the name of each place in order, or the first's number. */
export type Spelling = Table | readonly string[] | number;
export type Spellings = Readonly<Record<string, Spelling | undefined>>;

export function isTable(spelling: Spelling | undefined): spelling is Table {
  return isObject(spelling);
}

const MARK = MARKER.source;
const NUMBER = /(?<!\d)-?\d+(\.\d+)?/g;
const BETWEEN = String.raw`\s|,:;/[\](){}'"─-╿\p{M}`;
const SEPARATOR = new RegExp(`${MARK}?[${BETWEEN}]`, "uy");
const USUAL_BLANK = new RegExp(String.raw`${MARK}?(?:\d+|[!-~·•](?<!\p{L}))`, "uy");

/** A count that is written in digits, or as one mark repeated. */
export function readCount(text: string): Result<number, string> {
  const plain = text.normalize("NFKC");
  if (/^\s*-?\d{1,15}\s*$/.test(plain)) return ok(Number(plain));
  const marks = Array.from(plain.replace(/[\s,\p{M}]/gu, ""));
  if (new Set(marks).size <= 1) return ok(marks.length);
  return err("which is neither a number nor one mark repeated.");
}

/** All the numbers in a text, or else the one count that it is. */
export function readCounts(text: string): Result<number[], string> {
  const numbers = text.match(NUMBER)?.map(Number);
  const tally = readCount(text);
  return numbers ? ok(numbers) : tally.ok ? ok([tally.value]) : tally;
}

/**
 * Makes a reader of values out of a few. The earlier tables win. `blank` is the value of an empty
 * cell, which needs no spelling if it is a space, a number or a sign.
 */
export function valueReader(
  tables: readonly Table[],
  key: string,
  blank?: string,
): (marked: string, isLenient: boolean) => Result<string[], string> {
  const values = [...new Set(tables.flatMap(Object.keys))];
  const entries = tables.flatMap((table, rank) =>
    Object.entries(table)
      .filter(([value]) => !tables.slice(0, rank).some((earlier) => value in earlier))
      .flatMap(([value, texts]) => texts.map((text) => ({ value, text })))
      // One text may be part of another, as "right" is of "nearly right".
      .toSorted((a, b) => b.text.length - a.text.length),
  );
  const folded = entries.map(({ text }) => text.toLowerCase());
  const flags = new Set(folded).size === folded.length ? "iuy" : "uy";
  const written = entries.filter(({ text }) => text.trim() !== "");
  const patterns = written.map(({ text }) => patternFor(text, flags));
  const empty = entries.find(({ text }) => text.trim() === "")?.value ?? blank;
  const unknown = `which is not ${listOf(values, "or")}. Say which it is under spelling.${key}.`;

  // Colours would only get in the way of a dialogue that spells its values without them.
  const coloured = written
    .filter(({ text }) => withMarkers(text) !== text)
    .map(({ value }) => value);
  const seesColour = new Set(coloured).size > 1 || coloured.some((value) => value in tables[0]!);

  return (capture, isLenient) => {
    const marked = seesColour ? capture : unmarked(capture);
    const found: string[] = [];
    let at = 0;
    const takes = (pattern: RegExp): boolean => {
      pattern.lastIndex = at;
      const { length } = pattern.exec(marked)?.[0] ?? "";
      at += length;
      return length > 0;
    };
    while (at < marked.length) {
      const index = patterns.findIndex(takes);
      if (index !== -1) found.push(written[index]!.value);
      else if (takes(SEPARATOR)) continue;
      else if (isLenient) at++;
      else if (empty !== undefined && takes(USUAL_BLANK)) found.push(empty);
      else return err(unknown);
    }
    if (found.length > 0) return ok(found);
    return empty !== undefined && unmarked(marked).trim() === "" ? ok([empty]) : err(unknown);
  };
}

/** A text stands for itself, a colour for any character in it, and `/…/` is a pattern. */
function patternFor(text: string, flags: string): RegExp {
  const [, source] = /^\/(.+)\/$/.exec(text) ?? [];
  const own = attempt(() => new RegExp(`${MARK}?(?:${withMarkers(source!)})`, "uy"));
  if (source !== undefined && own.ok) return own.value;
  if (text === "<plain>") return /[\p{L}\p{N}]/uy;
  const marked = withMarkers(text);
  if (unmarked(marked) === "") return new RegExp(`${marked}[^${BETWEEN}]`, "uy");
  const escaped = Array.from(marked, (each) => `${MARK}?\\u{${each.codePointAt(0)!.toString(16)}}`);
  return new RegExp(escaped.join(""), flags);
}

/** What to type for a value. `first` is the rules' number for the first place. */
export function spell(value: unknown, spelling: Spelling | undefined, first: number): string {
  if (spelling === undefined) return String(value);
  if (typeof spelling === "number") return String(Number(value) - first + spelling);
  const texts = isList(spelling) ? spelling : Object.values(spelling).flat();
  const known = isList(spelling) ? spelling[Number(value) - first] : spelling[String(value)]?.[0];
  if (known !== undefined) return known;
  // The program has no name for it, and so gets one that is just out of its range.
  if (!texts.every((text) => /^\d+$/.test(text))) return "Z";
  const numbers = texts.map(Number);
  return String(Number(value) < first ? Math.min(...numbers) - 1 : Math.max(...numbers) + 1);
}

/** The items of all of a name's captures, in order. */
export function itemsIn<Item>(
  name: string,
  captures: readonly string[],
  read: (marked: string) => Result<readonly Item[], string>,
): Result<Item[], string> {
  const lists: (readonly Item[])[] = [];
  for (const marked of captures) {
    const items = read(marked);
    if (!items.ok) return unreadCapture(name, marked, items.error);
    lists.push(items.value);
  }
  return ok(lists.flat());
}

export function unreadCapture(name: string, marked: string, why: string): Result<never, string> {
  return err(`${name} captured ${quote(withTags(marked))}, ${why}`);
}
