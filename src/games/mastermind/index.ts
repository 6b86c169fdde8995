export { type GameCommand, JoinGame, MakeGuess } from "./commands.js";
export * from "./errors.js";
export * from "./events.js";
export { execute } from "./execute.js";
export { mastermind } from "./game.js";
export type { MastermindTypes } from "./rules.js";
export { type Game, gameOf, type StartedGame } from "./state.js";
export * from "./values.js";
export type { MastermindView } from "./view.js";
