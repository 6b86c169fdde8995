import { count } from "./phrases.js";
import { err, ok, type Result } from "./result.js";

/** A file that has been read and decoded. */
export interface TextFile {
  /** Its path as the user gave it, for messages. */
  readonly name: string;
  readonly text: string;
  /** Tells the user of something in it that was passed over. */
  readonly warn: (message: string) => void;
}

interface WordList {
  /** In the file's order. */
  readonly words: string[];
  /** The entries that cannot be words, if there are any. */
  readonly skipped?: {
    readonly count: number;
    readonly firstLine: number;
    readonly firstFault: string;
  };
}

// Double quotes keep a separator inside an entry, as in CSV, but never past the end of the line.
const ENTRY = / *"((?:[^"]|""){0,4000})" *(?=[,;\t]|$)|[^,;\t]+/g;
const QUOTED = /^(?:'(.*)'|‘(.*)’|["“„](.*)["”“])$/;
// Spreadsheets put quotes round a comment that holds a separator, and may name the separator.
const NO_ENTRIES = /^(?:\s*"?#|"?sep=.?"?\s*$)/;

// What is left of JSON, markup or an unclosed quote, which nobody meant to be guessed.
const LEFTOVERS = /["`[\]{}<>]/;

/**
 * The words of a file: one a line, or separated by commas, semicolons or tabs, quoted or not.
 * `faultIn` says why an entry is no word, as in "must have five letters". Such entries are skipped,
 * with one warning, and a file without a word is an error.
 */
export function readWords(
  { name, text, warn }: TextFile,
  faultIn: (entry: string) => string | undefined = () => undefined,
): Result<string[], string> {
  const { words, skipped } = parseWords(text, faultIn);
  const note =
    skipped &&
    `${count(skipped.count, "entry", "entries")} skipped, the first on line ${skipped.firstLine}: a word ${skipped.firstFault}.`;
  if (words.length === 0) return err(`${name} has no words. ${note ?? "Put one on each line."}`);
  if (note !== undefined) warn(`${name}: ${note}`);
  return ok(words);
}

function parseWords(text: string, faultIn: (entry: string) => string | undefined): WordList {
  const words: string[] = [];
  let skipped: WordList["skipped"];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    for (const entry of entriesOf(line)) {
      const fault = LEFTOVERS.test(entry) ? "must not hold quotes or brackets" : faultIn(entry);
      if (fault === undefined) words.push(entry);
      else if (skipped === undefined)
        skipped = { count: 1, firstLine: index + 1, firstFault: fault };
      else skipped = { ...skipped, count: skipped.count + 1 };
    }
  }
  return skipped === undefined ? { words } : { words, skipped };
}

function entriesOf(line: string): string[] {
  if (/^[a-z]+$/i.test(line)) return [line];
  if (NO_ENTRIES.test(line)) return [];
  return Array.from(line.replace(/[ \t]#(?: .*)?$/, "").matchAll(ENTRY), ([whole, quoted]) =>
    (quoted?.replaceAll('""', '"') ?? whole.trim().replace(QUOTED, "$1$2$3")).trim(),
  ).filter((entry) => entry !== "");
}
