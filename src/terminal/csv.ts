import { createRequire } from "node:module";
import type { TableRow } from "../base/word-list/text-file.js";

// Few files are tables, so the parser is loaded only for one that is.
const require = createRequire(import.meta.url);

/** The rows of CSV whose lines end in LF. It throws for a quote that is never closed. */
export function csvRows(text: string, separator: string): TableRow[] {
  const { parse }: typeof import("csv-parse/sync") = require("csv-parse/sync");
  const rows: TableRow[] = [];
  let line = 1;
  parse(text, {
    delimiter: separator,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record(cells, { lines }) {
      rows.push({ cells, line });
      line = lines + 1;
      return null;
    },
  });
  return rows;
}
