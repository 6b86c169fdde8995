import { hasControls, take } from "turnwise/base";
import { inLanguage, type Language, OWN_LETTERS } from "./language.js";

const LONGEST_WORD = 100;
/** In code units. Real graphemes are far shorter, and segmenting a huge string takes minutes. */
const LONGEST_LETTER = 32;

const ASCII = /^[ -~]*$/;
const SHOWN = /^[\p{Zs}\p{Pd}'‘’]$/u;
// Joiners and tags are parts of a grapheme. U+FFFD is what remains of bytes that were not text.
const INVISIBLE = /(?![\u200c\u200d]|[\u{e0020}-\u{e007f}])[\p{Cf}\ufffd]/u;
const NO_BASE = /^[\p{M}\p{Cf}]/u;

/** What decides how a match reads its characters. A setup, a state and a view all have it. */
export interface LetterRules {
  readonly language?: Language;
  /** All that is no letter, such as a digit, is shown from the start and is no guess. */
  readonly symbols?: "shown";
}

let segmenter: Intl.Segmenter | undefined;
/** Sorting thousands of accents takes milliseconds, and one move reads its word several times. */
let lastLong = { text: "", lowered: "" };

/** Composed and in lower case. Left to itself, "İ" would become an "i" with a second dot. */
export function lowerCase(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  if (text === lastLong.text) return lastLong.lowered;
  const lowered = text.normalize("NFC").replaceAll("İ", "i").toLowerCase().normalize("NFC");
  if (text.length > LONGEST_WORD) lastLong = { text, lowered };
  return lowered;
}

/** The characters of a text as a person counts them, in lower case. */
export function lettersOf(text: string): string[] {
  if (ASCII.test(text)) return text.toLowerCase().split("");
  return Array.from(graphemesOf(text), ({ segment }) => segment);
}

function graphemesOf(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  return segmenter.segment(lowerCase(text));
}

/** What lower-case letters are compared by: "ς" is only how "σ" is written at the end of a word. */
export function keyOf(letter: string): string {
  return letter === "ς" ? "σ" : letter;
}

/** Whether a character is shown from the start, and never guessed. Spaces, hyphens and apostrophes always are. */
export function isShown(letter: string, rules?: LetterRules): boolean {
  return rules?.symbols === "shown" ? !/\p{L}/u.test(letter) : SHOWN.test(letter);
}

/** Whether a lower-case character has to be guessed, and is not from a to z or of the language's own. */
export function isOtherLetter(letter: string, rules: LetterRules): boolean {
  if (/^[a-z]$/.test(letter) || isShown(letter, rules)) return false;
  return rules.language === undefined || !OWN_LETTERS[rules.language].includes(letter);
}

export function hasOtherLetter(letters: readonly string[], rules: LetterRules): boolean {
  return letters.some((letter) => isOtherLetter(letter, rules));
}

/** The one guessable character that the input is, if it is one. */
export function asLetter(input: string, rules?: LetterRules): string | undefined {
  if (input.length > LONGEST_LETTER || isUnprintable(input)) return undefined;
  const [letter, more] = lettersOf(inLanguage(input, rules?.language));
  return letter === undefined || more !== undefined || isShown(letter, rules) ? undefined : letter;
}

/** Why a text cannot be a hidden word, if it cannot. */
export function faultInWord(word: string): string | undefined {
  if (isTooLong(word)) {
    return `must have at most ${LONGEST_WORD} characters`;
  }
  if (word.includes("_")) return 'must not hold "_", which stands for a hidden letter';
  if (isUnprintable(word)) return "must not hold control or invisible characters";
  if (!/\p{L}/u.test(word)) return "must have a letter";
  return undefined;
}

function isTooLong(word: string): boolean {
  if (word.length <= LONGEST_WORD) return false;
  if (word.length > LONGEST_WORD * LONGEST_LETTER) return true;
  return ASCII.test(word) || take(graphemesOf(word), LONGEST_WORD + 1).length > LONGEST_WORD;
}

function isUnprintable(text: string): boolean {
  return !ASCII.test(text) && (hasControls(text) || INVISIBLE.test(text) || NO_BASE.test(text));
}
