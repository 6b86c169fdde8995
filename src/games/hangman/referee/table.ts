import * as z from "zod";
import { limit } from "../../../check/dialogue/attempt-limit.js";
import { scalar, type Terms } from "../../../core/referee.js";
import { repeats } from "../state.js";

export const options = z.strictObject({
  lives: limit.default(5).describe("how many misses end the game"),
  repeats: repeats.optional().describe("what a repeated letter does; without it, any of these"),
  malformed: z.enum(["free", "costs"]).optional().describe("what anything but a letter costs"),
  alphabet: z.string().min(2).optional().describe("the letters to guess, the commonest first"),
  word: scalar.optional().describe("the word, if it is always the same"),
});

export const spelling = z.strictObject({
  blank: scalar.pipe(z.string().min(1)).optional().describe("what stands for a hidden letter"),
});

export type HangmanTerms = Terms<z.output<typeof options>, z.output<typeof spelling>>;

export const RULE = {
  secret: "secret",
  repeatedGuesses: "repeated-guesses",
  notOneLetter: "not-one-letter",
  capitals: "capitals",
} as const;

/** All that is settled before a game begins. */
export interface HangmanTable extends HangmanTerms {
  /** It may be `Infinity`. */
  readonly lives: number;
  /** The commonest first. */
  readonly alphabet: readonly string[];
  /** Its letters. Absent where the program chooses its own. */
  readonly word?: readonly string[];
}
