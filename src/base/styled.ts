import { escapeControls } from "./escape.js";

/** An emphasis, or a colour. A front end may ignore it, so text must also read without it. */
export type Style =
  | "bold"
  | "dim"
  | "red"
  | "green"
  | "blue"
  | "yellow"
  | "purple"
  | "orange"
  | "cyan"
  | "magenta"
  | "silver"
  | "teal";

/**
 * Text with its styling kept as data. Strings are always plain text, never escape codes, so
 * whatever a game puts in one is safe to show.
 */
export type Styled =
  | string
  | { readonly style: Style; readonly text: string; readonly seat?: number }
  | readonly Styled[];

export type Paint = (style: Style, text: string) => string;

/** A piece of text in one style. */
export function styled(style: Style, text: string): Styled {
  return { style, text };
}

/** Names a seat. A terminal prints "Seat 2", and the page prints the name of whoever sits there. */
export function seatName(seat: number): Styled {
  return { style: "bold", text: `Seat ${seat}`, seat };
}

/** Like `Array.prototype.join`, for styled text. */
export function joinStyled(pieces: readonly Styled[], separator: string): Styled {
  return pieces.map((piece, index) => (index === 0 ? piece : [separator, piece]));
}

/** One under another, leaving out those that are absent. */
export function lines(pieces: readonly (Styled | undefined)[]): Styled {
  return joinStyled(
    pieces.filter((piece) => piece !== undefined),
    "\n",
  );
}

/** The columns that text is laid out for. */
export const SCREEN_WIDTH = 80;

/** Joins pieces into lines that fit the screen, breaking only between them. */
export function wrap(pieces: readonly Styled[], separator: string, indent: number = 0): Styled {
  let column = indent;
  return pieces.map((piece, index) => {
    const { length } = flatten(piece);
    const gap = index === 0 ? "" : separator;
    const fits = index === 0 || column + gap.length + length < SCREEN_WIDTH;
    column = (fits ? column + gap.length : indent) + length;
    return [fits ? gap : `\n${" ".repeat(indent)}`, piece];
  });
}

/** One string that is safe on a terminal: the only escape codes in it are those of `paint`. */
export function flatten(text: Styled, paint?: Paint): string {
  if (typeof text === "string") return escapeControls(text);
  if (!("style" in text))
    return text.reduce<string>((all, piece) => all + flatten(piece, paint), "");
  const plain = escapeControls(text.text);
  return paint === undefined ? plain : paint(text.style, plain);
}
