import type { Random } from "turnwise";
import { languageOf } from "./language.js";
import { hasOtherLetter, isShown, keyOf, lettersOf } from "./letters.js";
import { untried, untriedOthers } from "./rules.js";
import {
  BLANK,
  type HangmanView,
  type HiddenWord,
  outcomeOf,
  patternOf,
  type State,
  viewOf,
} from "./state.js";
import type { WordList } from "./word-list.js";

/** A state whose word fits the view: one from the list, or else any letters in the blanks. */
export function sampler(
  list: WordList,
): (view: HangmanView, seat: number, random: Random) => State {
  // A tree search samples one view thousands of times.
  const fitting = new WeakMap<HangmanView, readonly HiddenWord[]>();
  return (view, _, random) => {
    const { pattern, guessesLeft, guessed, misses, symbols, hasOtherLetters } = view;
    if (!fitting.has(view)) {
      const tried = new Set(guessed.map(keyOf));
      const fits = (word: HiddenWord): boolean =>
        patternOf(word, (key) => tried.has(key) || isShown(key, view)) === pattern &&
        (hasOtherLetters === undefined ||
          hasOtherLetters === hasOtherLetter(lettersOf(word), view));
      fitting.set(view, list(view.language).filter(fits));
    }
    const known = fitting.get(view)!;
    return {
      word: view.word ?? (known.length > 0 ? random.pick(known) : invent(view, random)),
      guessesLeft,
      guessed,
      ...languageOf(view),
      ...(misses !== undefined && { misses }),
      ...(symbols && { symbols }),
      ...(hasOtherLetters !== undefined && { otherLetters: "announced" }),
    };
  };
}

/** The same game with other letters where the player has found none. */
export function disguise(state: State, _: unknown, random: Random): State {
  if (outcomeOf(state) !== undefined) return state;
  return { ...state, word: invent(viewOf(state), random) };
}

/** The pattern with untried letters in its blanks. */
function invent(view: HangmanView, random: Random): HiddenWord {
  const pattern = hidesOtherLetter(view)
    ? view.pattern.replace(BLANK, random.pick(untriedOthers(view)))
    : view.pattern;
  const letters = untried(view);
  return pattern.replaceAll(BLANK, () => random.pick(letters));
}

/** Whether a letter outside the alphabet was announced, and none has been found. */
export function hidesOtherLetter(view: HangmanView): boolean {
  const found = (): string[] => lettersOf(view.pattern).filter((letter) => letter !== BLANK);
  return view.hasOtherLetters === true && !hasOtherLetter(found(), view);
}
