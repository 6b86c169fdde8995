import type { HangmanView } from "../../../games/hangman/state.js";

export const BLANK = "_";

export type Mark = "hit" | "miss" | "untried";

/** The characters of a text, as a person counts them. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function markOf({ pattern, guessed }: HangmanView, letter: string): Mark {
  const isIt = (other: string): boolean => keyOf(other) === keyOf(letter);
  if (!guessed.some(isIt)) return "untried";
  return letter !== BLANK && lettersOf(pattern).some(isIt) ? "hit" : "miss";
}

export function spokenPattern(pattern: string): string {
  return lettersOf(pattern)
    .map((letter) => (letter === BLANK ? "blank" : letter.trim() || "space"))
    .join(", ");
}

function keyOf(letter: string): string {
  return letter.normalize().replace("İ", "i").toLowerCase().replace("ς", "σ");
}
