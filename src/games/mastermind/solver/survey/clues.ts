import type { MastermindView } from "../../view.js";
import { type Digits, toDigits } from "../codes.js";

/** A guess with its reply, as a condition on the secret. */
export interface Clue {
  readonly guess: Digits;
  /** How many of each colour the guess has. */
  readonly stock: readonly number[];
  readonly blacks: number;
  /** Blacks and whites together. */
  readonly matches: number;
}

/** One clue for each different guess, in the order played. */
export function cluesOf(view: MastermindView): Clue[] {
  const clues = new Map<string, Clue>();
  for (const { code, feedback } of view.guesses) {
    const guess = toDigits(view, code);
    const stock = view.availablePegs.map(() => 0);
    for (const colour of guess) stock[colour]!++;
    const blacks = feedback.filter((peg) => peg === "BLACK").length;
    clues.set(guess.join(), { guess, stock, blacks, matches: feedback.length });
  }
  return [...clues.values()];
}
