import { inLanguage } from "../language.js";
import { keyOf, lettersOf, lowerCase } from "../letters.js";
import type { HangmanView } from "../state.js";

export const BLANK = "_";

export type Mark = "hit" | "miss" | "untried";

export function markOf({ pattern, guessed, language }: HangmanView, letter: string): Mark {
  const key = keyOf(lowerCase(inLanguage(letter, language)));
  const isIt = (other: string): boolean => keyOf(other) === key;
  if (!guessed.some(isIt)) return "untried";
  return letter !== BLANK && lettersOf(pattern).some(isIt) ? "hit" : "miss";
}

export function spokenPattern(pattern: string): string {
  return lettersOf(pattern)
    .map((letter) => (letter === BLANK ? "blank" : letter.trim() || "space"))
    .join(", ");
}
