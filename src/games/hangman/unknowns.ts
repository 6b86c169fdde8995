import type { Random } from "turnwise";
import { languageOf } from "./language.js";
import { isShown, keyOf, lettersOf } from "./letters.js";
import { untried } from "./rules.js";
import {
  BLANK,
  type HangmanView,
  has,
  type HiddenWord,
  outcomeOf,
  patternOf,
  type State,
} from "./state.js";
import type { WordList } from "./word-list.js";

/** A state whose word fits the view: one from the list, or else any letters in the blanks. */
export function sampler(
  list: WordList,
): (view: HangmanView, seat: number, random: Random) => State {
  // A tree search samples one view thousands of times.
  const fitting = new WeakMap<HangmanView, readonly HiddenWord[]>();
  return (view, _, random) => {
    const { pattern, guessesLeft, guessed, misses } = view;
    if (!fitting.has(view)) {
      const tried = new Set(guessed.map(keyOf));
      const fits = (word: HiddenWord): boolean =>
        patternOf(word, (key) => tried.has(key)) === pattern;
      fitting.set(view, list(view.language).filter(fits));
    }
    const known = fitting.get(view)!;
    const invent = (others: readonly string[]): HiddenWord =>
      pattern.replaceAll(BLANK, () => random.pick(others));
    return {
      word: view.word ?? (known.length > 0 ? random.pick(known) : invent(untried(view))),
      guessesLeft,
      guessed,
      ...languageOf(view),
      ...(misses !== undefined && { misses }),
    };
  };
}

/** The same game with other letters where the player has found none. */
export function disguise(state: State, _: unknown, random: Random): State {
  if (outcomeOf(state) !== undefined) return state;
  const others = untried(state);
  const redraw = (letter: string): string =>
    isShown(letter) || has(state.guessed, letter) ? letter : random.pick(others);
  return { ...state, word: lettersOf(state.word).map(redraw).join("") };
}
