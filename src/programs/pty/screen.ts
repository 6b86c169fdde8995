import type { IBufferCell, Terminal } from "@xterm/headless";
import { range } from "../../base/sequences.js";
import { type Hue, hueAt, hueOf, mark } from "./colours.js";

export const COLUMNS = 200;
export const ROWS = 50;

/** A terminal's display, for programs that change it in place with the cursor. */
export interface Screen {
  /** Shows more output, and gives all that then stands on the display, with its colours marked. */
  after(output: string): Promise<string>;
}

export async function openScreen(): Promise<Screen> {
  const { default: xterm } = await import("@xterm/headless");
  const settings = { cols: COLUMNS, rows: ROWS, allowProposedApi: true, logLevel: "off" } as const;
  const terminal = new xterm.Terminal({ ...settings, scrollback: 0 });
  return {
    after: (output) =>
      new Promise((resolve) => terminal.write(output, () => resolve(textOf(terminal)))),
  };
}

function textOf({ buffer: { active } }: Terminal): string {
  const lines = range(ROWS).map((row) => {
    const line = active.getLine(row)!;
    const cells = range(COLUMNS).map((column) => line.getCell(column)!);
    const written = cells.slice(0, cells.findLastIndex((cell) => cell.getChars() !== "") + 1);
    // The second half of a wide character has no width of its own.
    return written.map((cell) => (cell.getWidth() === 0 ? "" : marked(cell))).join("");
  });
  return lines.join("\n").normalize("NFC");
}

function marked(cell: IBufferCell): string {
  const hue = (isDefault: boolean, isRgb: boolean, colour: number): Hue | undefined => {
    if (isDefault) return undefined;
    return isRgb ? hueOf(colour >> 16, (colour >> 8) & 255, colour & 255) : hueAt(colour);
  };
  return mark(
    cell.getChars() || " ",
    hue(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor()),
    hue(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor()),
  );
}
