export { fiveLetters, fiveLettersWith } from "./game.js";
export { type FiveLettersTypes, type Mark, marksFor } from "./rules.js";
