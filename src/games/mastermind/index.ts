export { type GameCommand, JoinGame, MakeGuess } from "./model/commands.js";
export * from "./model/errors.js";
export * from "./model/events.js";
export { execute } from "./model/execute.js";
export { mastermind } from "./game.js";
export type { MastermindTypes } from "./rules.js";
export { type Game, gameOf, type StartedGame } from "./model/state.js";
export * from "./model/values.js";
export type { MastermindView } from "./view.js";
