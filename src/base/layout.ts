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
