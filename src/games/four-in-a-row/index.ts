export { fourInARow } from "./game.js";
export type { Columns, Cell, Position } from "./grid.js";
export type { FourInARowTypes } from "./rules.js";
