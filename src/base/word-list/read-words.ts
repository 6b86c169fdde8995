import { count } from "../phrases.js";
import { err, ok, type Result } from "../result.js";
import { counted } from "./counted.js";
import { hunspell } from "./hunspell.js";
import { json } from "./json.js";
import {
  entriesOf,
  linesOf,
  plainEntries,
  sampleOf,
  type WordEntries,
  type WordFile,
} from "./listing.js";
import { withoutMarkers } from "./markers.js";
import { table } from "./table.js";
import type { OpenedFile, TextFile } from "./text-file.js";

// What is left of JSON, markup or an unclosed quote, which nobody meant to be guessed.
const LEFTOVERS = /["`[\]{}<>]/;
const NUMBER_AFTER_WORD = /\p{L} \d+\b/gu;

/**
 * The words of a file, in its order: a plain, numbered or bulleted list, a frequency list, a table,
 * JSON or a Hunspell dictionary. `faultIn` says why an entry is no word, as in "must have five
 * letters". Such entries are skipped, with one warning, and a file without a word is an error.
 */
export function readWords(
  { name, text, warn, parseCsv }: TextFile,
  faultIn: (entry: string) => string | undefined = () => undefined,
): Result<string[], string> {
  const listing = listingOf({ name, text, warn, parseCsv, lines: linesOf(text) });
  if (!listing.ok) return err(`${name} ${listing.error}`);
  const { entries, at = "on line", doubt } = withoutMarkers(listing.value);

  const words: string[] = [];
  let skipped = 0;
  let first: string | undefined;
  for (const entry of entries()) {
    const fault =
      entry.fault ??
      (LEFTOVERS.test(entry.text) ? "must not hold quotes or brackets" : faultIn(entry.text));
    if (fault === undefined) words.push(entry.text);
    else if (skipped++ === 0) first = `the first ${at} ${entry.place}: a word ${fault}`;
  }

  const note = first && `${count(skipped, "entry", "entries")} skipped, ${first}.`;
  if (words.length === 0) return err(`${name} has no words. ${note ?? "Put one on each line."}`);
  for (const message of [doubt, note]) if (message !== undefined) warn(`${name}: ${message}`);
  return ok(words);
}

export function opened(file: TextFile): OpenedFile {
  return { ...file, words: (faultIn) => readWords(file, faultIn) };
}

function listingOf(file: WordFile): Result<WordEntries, string> {
  return json(file) ?? hunspell(file) ?? counted(file) ?? table(file) ?? ok(plain(file));
}

function plain({ lines }: WordFile): WordEntries {
  const sample = sampleOf(lines).filter((line) => !line.includes('"'));
  const numbers = sample.join("\n").match(NUMBER_AFTER_WORD)?.length ?? 0;
  const doubt =
    "the numbers were kept as parts of phrases. If they are counts, put each word on a line of its own.";
  const hasMany = numbers > Math.max(1, sample.flatMap(entriesOf).length / 2);
  return { entries: () => plainEntries(lines), doubt: hasMany ? doubt : undefined };
}
