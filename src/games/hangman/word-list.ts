import { faultInWord, lowerCase } from "./letters.js";
import { trim } from "./lists.js";
import type { HiddenWord } from "./state.js";

/** Read from the working folder, if it is there. */
export const DEFAULT_WORD_FILE = "HiddenWords.txt";

/** What a word file holds. */
export interface WordList {
  /** In lower case, in the file's order. */
  readonly words: readonly HiddenWord[];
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

/** Reads words that stand one a line, or apart by commas, semicolons or tabs, quoted or not. */
export function parseWords(text: string): WordList {
  const words: HiddenWord[] = [];
  let skipped: WordList["skipped"];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    for (const entry of entriesOf(line)) {
      const fault = LEFTOVERS.test(entry) ? "must not hold quotes or brackets" : faultInWord(entry);
      if (fault === undefined) words.push(lowerCase(entry));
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
    trim(quoted?.replaceAll('""', '"') ?? trim(whole).replace(QUOTED, "$1$2$3")),
  ).filter((entry) => entry !== "");
}
