import { createRequire } from "node:module";
import { attempt } from "../base/result.js";
import type { TableRow } from "../base/word-list/text-file.js";

// Few files are tables, so the parser is loaded only for one that is.
const require = createRequire(import.meta.url);

/** The rows of CSV whose lines end in LF. It throws for a quote that is never closed. */
export function csvRows(text: string, separator: string): TableRow[] {
  const { parse }: typeof import("csv-parse/sync") = require("csv-parse/sync");
  const rows: TableRow[] = [];
  let line = 1;
  const parsed = attempt(() =>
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
    }),
  );
  if (parsed.ok) return rows;
  // The parser names the line on which it gave up, which is the file's last.
  throw new Error(`${parsed.error.split(":", 1)[0]}, in the row that begins on line ${line}`);
}
