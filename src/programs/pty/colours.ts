// Text keeps its colours as a marker before each coloured character. The markers are Unicode's
// noncharacters, which are set aside for such use, and so are in no program's output.

const NAMES = ["grey", "red", "green", "yellow", "blue", "magenta", "cyan"] as const;
const FIRST_MARKER = 0xfdd0;

export const MARKER: RegExp = /[\ufdd0-\ufdd6]/g;
/** How a dialogue names a colour, as in `<green>`. A pattern's `(?<green>` names a capture. */
const TAG = new RegExp(String.raw`(?<!\(\?P?|\\k)<(${NAMES.join("|")}|gray)>`, "g");

/** An index into `NAMES`. */
export type Hue = number;
const GREY: Hue = 0;

/** The text of a dialogue, with a marker in place of each colour's name. */
export function withMarkers(text: string): string {
  return text.replace(TAG, (_, name: string) =>
    markerOf(NAMES.findIndex((each) => each === name.replace("gray", "grey"))),
  );
}

/** Marked text as a dialogue would write it. */
export function withTags(marked: string): string {
  return marked.replace(MARKER, (marker) => `<${NAMES[marker.charCodeAt(0) - FIRST_MARKER]}>`);
}

export function unmarked(marked: string): string {
  return marked.replace(MARKER, "");
}

/** Marks text by its background, or by its own colour where the background is plain or grey. */
export function mark(text: string, foreground?: Hue, background?: Hue): string {
  const hue = background || (foreground ?? background);
  return hue === undefined ? text : text.replace(/[^\p{Cc}\p{M}]/gu, `${markerOf(hue)}$&`);
}

/** The hue of one of a terminal's 256 colours. Black and white count as grey. */
export function hueAt(index: number): Hue {
  if (index < 16) return (index % 8) % 7;
  if (index >= 232) return GREY;
  const level = (unit: number): number => [0, 95, 135, 175, 215, 255][~~((index - 16) / unit) % 6]!;
  return hueOf(level(36), level(6), level(1));
}

/** The nearest hue to a mix of light. Orange counts as yellow. */
export function hueOf(red: number, green: number, blue: number): Hue {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (most - least < 32) return GREY;
  // A terminal numbers its hues by which of the three are lit.
  const isLit = (light: number): number => Number(light - least > 0.45 * (most - least));
  return isLit(red) + 2 * isLit(green) + 4 * isLit(blue);
}

/** The colours in force, which the codes in a program's output change. */
export interface Pen {
  foreground?: Hue;
  background?: Hue;
}

/** Applies the numbers of one "select graphic rendition" code. */
export function changePen(pen: Pen, numbers: number[]): void {
  for (let code = numbers.shift(); code !== undefined; code = numbers.shift()) {
    const [kind, last] = [Math.floor(code / 10), code % 10];
    if (code === 0) pen.foreground = pen.background = undefined;
    if (![3, 4, 9, 10].includes(kind)) continue;
    const part = kind % 3 === 0 ? "foreground" : "background";
    if (last !== 8) pen[part] = last === 9 ? undefined : hueAt(last);
    else if (numbers.shift() === 5) pen[part] = hueAt(numbers.shift() ?? 0);
    else pen[part] = hueOf(numbers.shift() ?? 0, numbers.shift() ?? 0, numbers.shift() ?? 0);
  }
}

function markerOf(hue: Hue): string {
  return String.fromCharCode(FIRST_MARKER + hue);
}
