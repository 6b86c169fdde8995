import {
  asLetter,
  faultInWord,
  hasOtherLetter,
  isShown,
  keyOf,
  type LetterRules,
  lettersOf,
  lowerCase,
} from "../letters.js";
import { BLANK, type HangmanView, type HiddenWord } from "../state.js";

/** A word or a pattern, a character at a time, in the form that guesses are compared in. */
export type Spelling = readonly string[];

const WORDS_BETWEEN_REPORTS = 5000;

// Latin, Greek, Cyrillic, Hebrew, Arabic, kana, Han and Hangul, without combining characters.
const UNJOINED =
  /^[ -~\u00a0-\u02ff\u0370-\u0482\u048a-\u052f\u05d0-\u05ea\u0621-\u064a\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

/** Whether each code unit is a whole character, so that the far slower segmenter is not needed. */
export function isUnjoined(text: string): boolean {
  return UNJOINED.test(text);
}

export function spell(text: string): Spelling {
  return (isUnjoined(text) ? lowerCase(text).split("") : lettersOf(text)).map(keyOf);
}

/** Whether the rules would deal the word, and accept each of its letters as a guess. */
export function isPlayable(word: HiddenWord, spelling: Spelling): boolean {
  return (
    faultInWord(word) === undefined &&
    spelling.every((letter) => letter.length === 1 || asLetter(letter) !== undefined)
  );
}

/** The pattern before the first guess. */
export function shapeOf(spelling: Spelling, rules?: LetterRules): string {
  return spelling.map((letter) => (isShown(letter, rules) ? letter : BLANK)).join("");
}

/** Tells whether a word would give this view. */
export function fitTo(view: HangmanView): (word: Spelling) => boolean {
  const { pattern, guessed, hasOtherLetters } = view;
  const known = spell(pattern);
  const tried = new Set(guessed.map(keyOf));
  const isHidden = (letter: string): boolean => !tried.has(letter) && !isShown(letter, view);
  return (word) =>
    word.length === known.length &&
    word.every((letter, place) =>
      known[place] === BLANK ? isHidden(letter) : known[place] === letter,
    ) &&
    (hasOtherLetters === undefined || hasOtherLetters === hasOtherLetter(word, view));
}

/** The playable words of a list, each once, with their spellings. */
export function* distinctWords(words: readonly HiddenWord[]): Iterable<[HiddenWord, Spelling]> {
  const seen = new Set<string>();
  for (const word of words) {
    const spelling = spell(word);
    const key = spelling.join("");
    if (seen.has(key) || !isPlayable(word, spelling)) continue;
    seen.add(key);
    yield [word, spelling];
  }
}

/** No guess is needed to tell one shape from another, so each is a game of its own. */
export function wordsByShape(
  words: readonly HiddenWord[],
  rules?: LetterRules,
  onWork?: () => void,
): Map<string, Spelling[]> {
  const shapes = new Map<string, Spelling[]>();
  let read = 0;
  for (const [, spelling] of distinctWords(words)) {
    const shape = shapeOf(spelling, rules);
    if (!shapes.has(shape)) shapes.set(shape, []);
    shapes.get(shape)!.push(spelling);
    if (++read % WORDS_BETWEEN_REPORTS === 0) onWork?.();
  }
  return shapes;
}
