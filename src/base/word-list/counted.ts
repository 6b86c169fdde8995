import { ok } from "../result.js";
import { isHeading } from "./headings.js";
import {
  type WordEntry,
  entriesOf,
  type Format,
  isFilled,
  LONGEST_LINE,
  NUMBER,
  plainEntries,
  sampleOf,
  shareOf,
  withoutComment,
} from "./listing.js";

/** Fewer lines than this may all be phrases such as "Apollo 13" by design. */
const SURE_LINES = 20;
const FEW_LINES = 9;

const GAP = String.raw`(?: *[:=] *| +[-–—] +|[ \u00a0]+)`;
const WORD = String.raw`([^\s,;"](?:[^,;\t"]*?[^\s,;"])??)`;
const COUNTED = [
  String.raw`${NUMBER}${GAP}${WORD}${GAP}${NUMBER}`,
  String.raw`${WORD}(?:${GAP}${NUMBER}| *\(${NUMBER}\))`,
  String.raw`${NUMBER}${GAP}${WORD}`,
].map((layout) => new RegExp(`^${layout}$`));

/** A frequency list: on each line a word and its count or rank, or both, with spaces between. */
export const counted: Format = ({ lines }) => {
  const first = lines.findIndex(isFilled);
  const [top = "", ...rest] = sampleOf(lines);
  const sample = wordIn(top) === undefined ? rest : [top, ...rest];
  const shares = COUNTED.map((layout) => shareOf(sample, (line) => !!wordIn(line, [layout])));
  const layout = COUNTED[shares.findIndex((share) => share >= 0.9)];
  const isHeader = top.trim().split(/\s+/).every(isHeading);
  if (sample.length < (isHeader ? 1 : 2) || Math.max(...shares) <= 0.5) return undefined;

  // A first line without a number is a title if it reads like one. A lone word above a few numbered
  // lines may instead be one of a list of phrases, as in "cat", "catch 22" and "area 51".
  const isTitle = wordIn(top) === undefined && (isHeader || /[\s:]/.test(top.trim()));
  const isOdd = wordIn(top) === undefined && !isTitle && sample.length < FEW_LINES;
  if (layout === undefined || isOdd) {
    const doubt = `most lines have a number, which was kept as part of a phrase. If these are counts, give one on every line.`;
    return ok({ entries: () => plainEntries(lines), doubt });
  }

  function* entries(): Iterable<WordEntry> {
    for (const [index, line] of lines.entries()) {
      const place = index + 1;
      if (index === first && isTitle) {
        if (!isHeader) yield { text: line, place, fault: "must have a number, as the others do" };
      } else for (const text of entriesOf(wordIn(line, [layout!]) ?? line)) yield { text, place };
    }
  }
  const words = sample.map((line) => wordIn(line, [layout]) ?? line);
  return ok({ entries, doubt: doubtIn(words, isHeader || sample.every(isNumbered)) });
};

function wordIn(line: string, layouts: readonly RegExp[] = COUNTED): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const bare = withoutComment(line).trim();
  return layouts.map((layout) => layout.exec(bare)?.[1]).find((word) => word !== undefined);
}

function isNumbered(line: string, index: number): boolean {
  return Number.parseInt(line) === index + 1;
}

function doubtIn(words: readonly string[], isEvident: boolean): string | undefined {
  if (words.every((word) => word.includes(" ")))
    return "the number on each line was left out, and the rest read as one phrase. If these are columns, separate them by tabs or commas.";
  if (words.length >= SURE_LINES || isEvident) return undefined;
  return 'the number on each line was taken for a count, and left out. To keep it, put the phrase in quotes, as in "Apollo 13".';
}
