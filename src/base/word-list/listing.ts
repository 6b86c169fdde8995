import type { Result } from "../result.js";
import type { TextFile } from "./text-file.js";

const SAMPLE_LINES = 500;
/** Patterns are slow on a huge line, and one that is longer than this is not a word with a number. */
export const LONGEST_LINE = 1000;

// Double quotes keep a separator inside an entry, as in CSV, but never past the end of the line.
const ENTRY = / *"((?:[^"]|""){0,4000})" *(?=[,;\t]|$)|[^,;\t]+/g;
const QUOTED = /^(?:'(.*)'|‘(.*)’|["“„](.*)["”“])$/;
// Spreadsheets put quotes round a comment that holds a separator, and may name the separator.
// Text that was pasted from a web page may be fenced as Markdown.
const NO_ENTRIES = /^(?:\s*"?#|\s*\/\/|```\w*\s*$|"?sep=.?"?\s*$)/;

/** As in 120, 1,234, 0.5, 1e-5 or 12%. */
export const NUMBER: string = String.raw`[-+]?\.?\d+(?:[.,'’\u00a0\u202f]\d+)*(?:[eE][-+]?\d+)?%?`;

/** What stands in a file where a word should. */
export interface WordEntry {
  readonly text: string;
  /** The number of its line, or in JSON of its item. */
  readonly place: number;
  /** Why it is no word, where the file's layout shows that. */
  readonly fault?: string;
}

/** A file, as one format reads it. */
export interface WordEntries {
  /** It may be called again. A list can have millions of entries, so they are not kept. */
  readonly entries: () => Iterable<WordEntry>;
  /** What comes before an entry's place in a message. The default is "on line". */
  readonly at?: string;
  /** What the user must be told, if the file could also be read in another way. */
  readonly doubt?: string;
}

export interface WordFile extends TextFile {
  /** Without their comments. */
  readonly lines: readonly string[];
}

/** Reads a file, unless it is in another format. An error follows the file's name. */
export type Format = (file: WordFile) => Result<WordEntries, string> | undefined;

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (!/#|\/\/|```|sep=/.test(text)) return lines;
  return lines.map((line) => (NO_ENTRIES.test(line) ? "" : line));
}

/** One a line, or separated by commas, semicolons or tabs, quoted or not. */
export function* plainEntries(lines: readonly string[]): Iterable<WordEntry> {
  for (const [index, line] of lines.entries())
    for (const text of entriesOf(line)) yield { text, place: index + 1 };
}

export function entriesOf(line: string): string[] {
  if (/^[a-z]+$/i.test(line)) return [line];
  return Array.from(
    withoutComment(line).matchAll(ENTRY),
    ([whole, quoted]) => quoted?.replaceAll('""', '"').trim() ?? unquoted(whole),
  ).filter((entry) => entry !== "");
}

export function withoutComment(line: string): string {
  return line.replace(/[ \t]#(?: .*)?$/s, "");
}

export function unquoted(text: string): string {
  return text.trim().replace(QUOTED, "$1$2$3").trim();
}

export function isFilled(line: string): boolean {
  return /[^\s,;"]/.test(line);
}

/** Lines from all over a file, since those of a sorted list that begin with digits come together. */
export function sampleOf(lines: readonly string[]): string[] {
  const filled = lines.filter(isFilled);
  const stride = Math.ceil(filled.length / SAMPLE_LINES);
  return filled
    .filter((_, index) => index % stride === 0)
    .map((line) => line.slice(0, LONGEST_LINE));
}

/** From 0 to 1. */
export function shareOf<Item>(items: readonly Item[], isIt: (item: Item) => boolean): number {
  return items.filter(isIt).length / Math.max(1, items.length);
}
