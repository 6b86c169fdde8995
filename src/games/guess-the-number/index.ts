export { guessTheNumber } from "./game.js";
export type { GuessTheNumberTypes } from "./rules.js";
