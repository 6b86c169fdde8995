import { keyOf } from "../letters.js";
import type { HangmanView } from "../state.js";
import type { Lexicon, WordSet } from "./lexicon.js";

/** A game under way, in a lexicon's numbers. */
export interface WordPosition {
  /** The words that fit. There is at least one. */
  readonly words: WordSet;
  readonly lives: number;
  readonly tried: readonly number[];
}

/** The position of a view, in a lexicon of just the words that fit it. */
export function positionOf({ alphabet, all }: Lexicon, view: HangmanView): WordPosition {
  const guessed = new Set(view.guessed.map(keyOf));
  const tried = [...alphabet.keys()].filter((letter) => guessed.has(alphabet[letter]!));
  return { words: all, lives: view.guessesLeft, tried };
}

/** Every position that a guess can lead to. */
export function outcomesOf(
  lexicon: Lexicon,
  position: WordPosition,
  letter: number,
): WordPosition[] {
  const { missed, hits } = lexicon.split(position.words, letter);
  const tried = [...position.tried, letter];
  const outcomes = hits.map((words) => ({ words, lives: position.lives, tried }));
  if (missed.length > 0) outcomes.push({ words: missed, lives: position.lives - 1, tried });
  return outcomes;
}

/** A 1 for each letter that has been tried. */
export function triedFlags({ alphabet }: Lexicon, { tried }: WordPosition): Uint8Array {
  const flags = new Uint8Array(alphabet.length);
  for (const letter of tried) flags[letter] = 1;
  return flags;
}

/**
 * Guessing a letter of some remaining word either hits or rules that word out. So there are fewer
 * misses than words, and a life for each word is enough.
 */
export function isSureWin(words: WordSet, lives: number): boolean {
  return words.length <= lives;
}
