export { type ApiOptions, turnwiseApi } from "./api.js";
export type { HostedGame } from "./hosted-game.js";
export type { Limits } from "./limits.js";
export type { OfferedBot } from "./offered-bots.js";
export { buildBoard } from "./boards/build-board.js";
export { type BuiltBoard, writeBoard } from "./boards/built-board.js";
export { type PageOptions, turnwisePage } from "./page.js";
