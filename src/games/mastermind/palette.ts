import type { Style } from "turnwise";
import { range } from "turnwise/base";
import type { Peg } from "./model/values.js";

/** No two share an initial, so that every code can be typed as initials. */
const COLOURS: ReadonlyMap<Peg, Style> = new Map([
  ["Red", "red"],
  ["Green", "green"],
  ["Blue", "blue"],
  ["Yellow", "yellow"],
  ["Purple", "purple"],
  ["Orange", "orange"],
  ["Cyan", "cyan"],
  ["Magenta", "magenta"],
  ["Silver", "silver"],
  ["Teal", "teal"],
]);

/** The first named colours, and numbered pegs where those run out. */
export function palette(size: number): Peg[] {
  const names = [...COLOURS.keys()];
  return range(size).map((index) => names[index] ?? String(index + 1));
}

export function colourOf(peg: Peg): Style | undefined {
  return COLOURS.get(peg.charAt(0).toUpperCase() + peg.slice(1).toLowerCase());
}
