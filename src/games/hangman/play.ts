import { type IO, startMatch } from "turnwise";
import { map, orThrow } from "turnwise/base";
import { playMatch, playSeries } from "turnwise/play";
import { hangman } from "./game.js";
import { drawWords, type RandGen } from "./rand-gen.js";
import type { HiddenWord, State } from "./state.js";
import { tidy } from "./step.js";

/** Prints the message, and plays on from the state. Gives true if the player quit. */
export function iterateGame(message: string, state: State): IO<boolean> {
  const match = orThrow(startMatch(hangman, { word: state.word, repeats: state.repeats }));
  return playMatch(hangman, { ...match, state: tidy(state) }, { opening: message });
}

/** Draws a word and plays it, again and again, until the player quits. */
export function runGame(words: readonly HiddenWord[], generator: RandGen): IO<void> {
  const play = (word: HiddenWord): IO<boolean> =>
    playMatch(hangman, orThrow(startMatch(hangman, { word })));
  return (console) => playSeries(map(drawWords(words, generator), play))(console);
}
