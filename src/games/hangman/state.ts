import { ok, type Outcome, reject, type Rejection, type Result } from "turnwise";
import { quote } from "turnwise/base";
import * as z from "zod";
import { type Language, languageOf } from "./language.js";
import { asLetter, hasOtherLetter, isShown, keyOf, lettersOf, lowerCase } from "./letters.js";

/** The word to find. */
export type HiddenWord = string;
/** How many more misses end the game. */
export type GuessesLeft = number;
/** In lower case, newest first, each once. */
export type GuessedChars = readonly string[];
/** What the player typed. */
export type UserMove = string;

export const repeats = z.enum(["judged", "free", "miss"]);
/** What a repeated letter does: it is judged like any other, refused for free, or always a miss. */
export type Repeats = z.infer<typeof repeats>;

/** A game under way. */
export interface State {
  readonly word: HiddenWord;
  readonly guessesLeft: GuessesLeft;
  readonly guessed: GuessedChars;
  /** The default is "judged". */
  readonly repeats?: Repeats;
  readonly language?: Language;
  /** Counted only where lives are unlimited. */
  readonly misses?: number;
  /** Anything but one character costs a life, instead of being refused. */
  readonly malformed?: "costs";
  /** All that is no letter, such as a digit, is shown from the start and is no guess. */
  readonly symbols?: "shown";
  /** The view says whether the word has a letter outside the alphabet. */
  readonly otherLetters?: "announced";
}

/** What the player sees. The word is added once the game is over. */
export interface HangmanView {
  readonly pattern: string;
  readonly guessesLeft: GuessesLeft;
  readonly guessed: GuessedChars;
  readonly word?: HiddenWord;
  readonly language?: Language;
  /** How many there have been. It is there only if lives are unlimited. */
  readonly misses?: number;
  /** It is there only if all that is no letter is shown from the start. */
  readonly symbols?: "shown";
  /** Whether the word has a letter outside the alphabet. It is there only if that is announced. */
  readonly hasOtherLetters?: boolean;
}

export const guessEvent = z.object({ type: z.enum(["Hit", "Miss"]), letter: z.string() });
export type GuessEvent = z.infer<typeof guessEvent>;

export const BLANK = "_";
/** The letter of a miss that was not one character. */
export const NO_LETTER = "";
export const ALREADY_TRIED = "You already tried that letter.";

/** There can be 50,000 guesses, so `evolve` hands on what is missing instead of reading them again. */
const missingIn = new WeakMap<State, readonly string[]>();

export function decide(state: State, input: UserMove): Result<[GuessEvent], Rejection> {
  const letter = asLetter(input, state);
  if (letter === undefined) {
    if (state.malformed === "costs") return ok([{ type: "Miss", letter: NO_LETTER }]);
    const why = state.symbols
      ? `Guess one letter, not ${quote(input)}.`
      : `Illegal input: ${input}`;
    return reject("NotOneLetter", why);
  }
  if (has(state.guessed, letter)) {
    if (state.repeats === "free") return reject("AlreadyGuessed", ALREADY_TRIED);
    if (state.repeats === "miss") return ok([{ type: "Miss", letter }]);
  }
  return ok([{ type: has(lettersOf(state.word), letter) ? "Hit" : "Miss", letter }]);
}

export function evolve(state: State, { type, letter }: GuessEvent): State {
  const cost = type === "Miss" ? 1 : 0;
  const isNew = letter !== NO_LETTER && !has(state.guessed, letter);
  const next = {
    ...state,
    guessesLeft: state.guessesLeft - cost,
    guessed: isNew ? [letter].concat(state.guessed) : state.guessed,
    ...(state.misses !== undefined && { misses: state.misses + cost }),
  };
  const missing = missingOf(state).filter((key) => key !== keyOf(letter));
  missingIn.set(next, missing);
  return next;
}

export function outcomeOf(state: State): Outcome | undefined {
  if (missingOf(state).length === 0) return "won";
  return state.guessesLeft > 0 ? undefined : "lost";
}

/** The keys of the word's letters that are still to be found. */
function missingOf(state: State): readonly string[] {
  const known = missingIn.get(state);
  if (known !== undefined) return known;
  const missing = new Set(lettersOf(state.word).map(keyOf));
  for (const letter of state.guessed) missing.delete(keyOf(letter));
  return [...missing].filter((key) => !isShown(key, state));
}

export function viewOf(state: State): HangmanView {
  return outcomeOf(state) === undefined ? withoutWord(state) : reveal(state);
}

export function reveal(state: State): HangmanView {
  return { ...withoutWord(state), word: lowerCase(state.word) };
}

function withoutWord(state: State): HangmanView {
  const { word, guessesLeft, guessed, misses, symbols, otherLetters } = state;
  const missing = missingOf(state);
  const pattern = patternOf(word, (key) => !missing.includes(key));
  return {
    pattern,
    guessesLeft,
    guessed,
    ...languageOf(state),
    ...(misses !== undefined && { misses }),
    ...(symbols && { symbols }),
    ...(otherLetters && { hasOtherLetters: hasOtherLetter(lettersOf(word), state) }),
  };
}

export function patternOf(word: HiddenWord, isFound: (key: string) => boolean): string {
  return lettersOf(word)
    .map((letter) => (isFound(keyOf(letter)) || isShown(letter) ? letter : BLANK))
    .join("");
}

export function has(letters: readonly string[], letter: string): boolean {
  const key = keyOf(letter);
  // This is `some` by key, but `includes` is far quicker over thousands of guesses.
  return letters.includes(key) || (key === keyOf("ς") && letters.includes("ς"));
}
