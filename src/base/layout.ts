import { joinStyled, lines, type Styled, styled } from "./styled.js";

/** Rules or laws, each after its status. */
export function table(
  rows: readonly (readonly [string, { readonly name: string; readonly summary: string }])[],
): Styled {
  const width = Math.max(...rows.map(([, { name }]) => name.length));
  return lines(
    rows.map(([status, { name, summary }]) => [
      "  ",
      styled(status === "held" ? "green" : "dim", status.padEnd(13)),
      `${name.padEnd(width)}  `,
      styled("dim", summary),
    ]),
  );
}

export function field(label: string, value: string): Styled {
  return ["  ", styled("dim", label.padEnd(10)), value];
}

export function paragraphs(pieces: readonly (Styled | undefined)[]): Styled {
  return joinStyled(
    pieces.flatMap((piece) => (piece ? [piece] : [])),
    "\n\n",
  );
}

/** A table under its headings. The first column is set left, and the others right. */
export function columns([headings = [], ...rows]: readonly (readonly string[])[]): Styled {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]!.length)),
  );
  const setOut = (row: readonly string[]): string =>
    row
      .map((cell, at) => (at === 0 ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!)))
      .join("  ");
  return lines([styled("dim", setOut(headings)), ...rows.map(setOut)]);
}
