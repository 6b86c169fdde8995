export { hangman, hangmanWith } from "./game.js";
export type { Language } from "./language.js";
export { split, subSet, trim } from "./lists.js";
export { iterateGame, runGame } from "./play.js";
export {
  getRandGen,
  type Long,
  nanosSinceEpoch,
  nextRandom,
  type RandGen,
  randGen,
  randomInRange,
} from "./rand-gen.js";
export type { HangmanTypes } from "./rules.js";
export type {
  GuessedChars,
  GuessesLeft,
  HangmanView,
  HiddenWord,
  Repeats,
  State,
  UserMove,
} from "./state.js";
export { type Either, gameStep, showState, type StepResult } from "./step.js";
