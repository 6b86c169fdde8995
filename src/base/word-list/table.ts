import { grouped, listOf, quote } from "../phrases.js";
import { attempt, err, mapError, ok, type Result } from "../result.js";
import { range } from "../sequences.js";
import { headsWords, isHeading, meansWord } from "./headings.js";
import {
  type WordEntry,
  entriesOf,
  type Format,
  isFilled,
  type WordEntries,
  LONGEST_LINE,
  NUMBER,
  plainEntries,
  sampleOf,
  shareOf,
  unquoted,
  type WordFile,
} from "./listing.js";
import type { TableRow } from "./text-file.js";

/** How far down a table may begin, below a title. */
const TOP_LINES = 10;
const SAMPLE_ROWS = 1000;
/** As many as a spreadsheet has. Each is looked at in every row of the sample. */
const MOST_COLUMNS = 16_384;
const SEPARATORS = ["\t", ";", "|", ","];
const TOTAL = /^(?:grand )?total:?$/i;
const IS_NUMBER = new RegExp(`^[$€£]?${NUMBER}[.)]?$`);

/** CSV, TSV and the like. A header or a column of numbers tells one from words set out in rows. */
export const table: Format = (file) => {
  const { name, lines } = file;
  const isNamed = /\.[ct]sv$/i.test(name);
  const top = lines.slice(0, lines.findIndex(isFilled) + TOP_LINES).map(cellsOf);
  const first = top.findIndex((cells) => cells.length > 0);
  const firstWide = top.findIndex((cells) => cells.length > 1);
  const below = (index: number): string[][] => sampleOf(lines.slice(index + 1)).map(cellsOf);

  const header = top.findIndex((cells, index) => {
    if (isNamed && index === first && cells.some(meansWord))
      return cells.length > 1 || below(index).length > 0;
    // Only a title can stand above a header, and a row of the same width is none.
    if (!isHeader(cells) || top.slice(0, index).some(({ length }) => length === cells.length))
      return false;
    const isSure = isNamed || cells.some(headsWords) || below(index).some(isCountedRow);
    return isSure && sampleOf(lines.slice(index + 1)).some(hasSeparator);
  });
  if (header >= 0) return readTable(file, header, true);
  if (firstWide < 0) return undefined;

  const [cells, rows] = [top[firstWide]!, below(firstWide)];
  const isEnough = rows.length > 1 || isCountedRow(cells) || cells.some(isHeading);
  if (isEnough && shareOf(rows, isCountedRow) >= 0.9)
    return readTable(file, firstWide, !cells.some(isNumber));
  const isGrid = shareOf(rows, (row) => row.length === cells.length) >= 0.9;
  if (!isGrid || !(isNamed || cells.some(isHeading))) return undefined;
  const doubt = `line ${firstWide + 1} may be a header, but every column was read as words. To read one alone, head it "word" in a file whose name ends in .csv.`;
  return ok({ entries: () => plainEntries(lines), doubt });
};

/** Headings are ordinary words too, so it takes several, and not only those for a word. */
function isHeader(cells: readonly string[]): boolean {
  const known = cells.filter(isHeading);
  return known.length >= Math.max(2, cells.length / 2) && !known.every(headsWords);
}

function readTable(file: WordFile, start: number, hasHeader: boolean): Result<WordEntries, string> {
  const { lines } = file;
  const parsed = rowsOf(file, start, separatorOf(lines.slice(start)));
  if (!parsed.ok) return parsed;
  const filled = parsed.value.filter(({ cells }) => cells.some(isFilled));
  if (filled.some(({ cells }) => cells.length > MOST_COLUMNS))
    return err(`is a table with more than ${grouped(MOST_COLUMNS)} columns.`);
  const headings = hasHeader ? filled[0]!.cells.map(unquoted) : [];
  // Tables that were joined end to end repeat their header.
  const rows = filled.filter(({ line }) => !hasHeader || lines[line - 1] !== lines[start]);

  const headed = headedColumns(headings, rows);
  const candidates = headed.length > 0 ? headed : textColumns(headings, rows);
  const columns = headed.length > 0 ? headed : candidates.slice(0, 1);
  const [column] = columns;
  if (column === undefined || (hasHeader && candidates.length > columns.length)) {
    const names = headings.filter(isFilled).map((heading) => quote(heading));
    return err(
      `is a table, but it is not clear which column has the words${hasHeader ? `: ${listOf(names, "or")}` : ""}. Head that one "word".`,
    );
  }

  function* entries(): Iterable<WordEntry> {
    for (const entry of plainEntries(lines.slice(0, start)))
      yield { ...entry, fault: "must be in the table, and not above it" };
    for (const row of rows) {
      for (const each of columns) {
        if (each !== column && each >= row.cells.length) break;
        const text = unquoted(row.cells[each] ?? "");
        if (text !== "" || each === column)
          yield { text, place: row.line, fault: faultIn(text, row) };
      }
    }
  }

  function faultIn(text: string, row: TableRow): string | undefined {
    if (text === "") return `must be in column ${column! + 1}`;
    const isSum = row === rows.at(-1) && TOTAL.test(text) && row.cells.some(isNumber);
    return isSum ? "must not be the name of a row of totals" : undefined;
  }

  function doubt(): string | undefined {
    if (columns.length > 1)
      return `${columns.length} columns are headed as words, and all were read.`;
    if (hasHeader && !headings.some(isHeading))
      return `line ${start + 1} has no number, so it was taken for a header.`;
    if (headed.length > 0 || textColumns([], rows).length < 2) return undefined;
    return `this table has no column headed "word", so only column ${column! + 1} was read.`;
  }
  return ok({ entries, doubt: doubt() });
}

/** A heading can hold another separator as text, as in "hint (short; optional)". */
function separatorOf(lines: readonly string[]): string {
  const sample = sampleOf(lines);
  const inFirst = SEPARATORS.filter((each) => lines[0]!.includes(each));
  const isUsual = (each: string): boolean => shareOf(sample, (line) => line.includes(each)) > 0.5;
  return inFirst.find(isUsual) ?? inFirst[0] ?? ",";
}

function rowsOf(
  file: WordFile,
  start: number,
  separator: string,
): Result<readonly TableRow[], string> {
  // A title is no part of the CSV, but the lines keep their numbers.
  const lines = file.lines.map((line, index) => (index < start ? "" : line));
  if (!lines.some((line) => line.includes('"')))
    return ok(lines.map((line, index) => ({ cells: line.split(separator), line: index + 1 })));
  const { parseCsv } = file;
  if (parseCsv === undefined)
    return err("is a table with quotes, which can be read only if openTextFile opens it.");
  return mapError(
    attempt(() => parseCsv(lines.join("\n"), separator)),
    (cause) => `is not valid CSV. ${cause}.`,
  );
}

/** The columns whose heading says that they have the words. One headed "words" may hold counts instead. */
function headedColumns(headings: readonly string[], rows: readonly TableRow[]): number[] {
  const columns = range(headings.length).filter((column) => shareIn(rows, column, isNumber) < 0.5);
  const sure = columns.filter((column) => meansWord(headings[column]!));
  return sure.length > 0
    ? sure
    : columns.filter((column) => headsWords(headings[column]!)).slice(0, 1);
}

/** The columns of text whose heading does not say that they hold something else. */
function textColumns(headings: readonly string[], rows: readonly TableRow[]): number[] {
  const widths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  return range(headings.length || Math.max(0, ...widths)).filter(
    (column) => shareIn(rows, column, isWordLike) >= 0.5 && !isHeading(headings[column] ?? ""),
  );
}

function shareIn(
  rows: readonly TableRow[],
  column: number,
  isIt: (cell: string) => boolean,
): number {
  return shareOf(rows.slice(0, SAMPLE_ROWS), ({ cells }) => isIt(cells[column] ?? ""));
}

function hasSeparator(line: string): boolean {
  return SEPARATORS.some((separator) => line.includes(separator));
}

function cellsOf(line: string): string[] {
  return entriesOf(line.slice(0, LONGEST_LINE).replaceAll("|", ","));
}

function isCountedRow(cells: readonly string[]): boolean {
  return cells.some(isNumber) && cells.some(isWordLike);
}

function isWordLike(cell: string): boolean {
  return /\p{L}/u.test(cell) && !isNumber(cell);
}

function isNumber(cell: string): boolean {
  return IS_NUMBER.test(cell.trim());
}
