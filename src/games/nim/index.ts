export { nim } from "./game.js";
export type { NimTypes } from "./rules.js";
