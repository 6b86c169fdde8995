import { stringify } from "csv-stringify/sync";
import { escapeControls } from "../../base/escape.js";

export type Cell = string | number;

/** No cell can be taken for a formula. Without a byte order mark, Excel reads UTF-8 as another encoding. */
export function csvOf(rows: Cell[][], { bom = true }: { bom?: boolean } = {}): string {
  return stringify(rows, {
    bom,
    record_delimiter: "windows",
    escape_formulas: true,
    // Some spreadsheets split at semicolons, so unquoted text after one would begin a new cell.
    quoted_string: true,
    cast: {
      string: (text) =>
        escapeControls(text)
          .replaceAll("\n", " ")
          .replace(/;(?=\s*[=+@-])/g, ";'")
          .trimStart(),
    },
  });
}
