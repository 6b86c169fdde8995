export { fourInARow } from "./game.js";
export type { Columns, Place, Position } from "./grid.js";
export type { FourInARowTypes } from "./rules.js";
