import type { Paint, Style } from "../base/styled.js";

// `util.styleText` has only the sixteen basic colours, among which is no orange and no purple.
const CODES: Readonly<Record<Style, string>> = {
  bold: "1",
  dim: "2",
  red: "31",
  green: "32",
  yellow: "33",
  cyan: "36",
  blue: "38;5;33",
  purple: "38;5;135",
  orange: "38;5;208",
  magenta: "38;5;205",
  silver: "38;5;246",
  teal: "38;5;30",
};

const paint: Paint = (style, text) => `\u001b[${CODES[style] ?? 0}m${text}\u001b[0m`;

/** Colour is for terminals alone, and not for those whose users have set NO_COLOR. */
export function paintFor(stream: { readonly isTTY?: boolean }): Paint | undefined {
  const { NO_COLOR = "", TERM } = process.env;
  return stream.isTTY === true && NO_COLOR === "" && TERM !== "dumb" ? paint : undefined;
}
