import * as z from "zod";
import { limit } from "../../../check/dialogue/attempt-limit.js";
import { scalar, type Terms } from "../../../core/referee.js";
import { palette } from "../palette.js";
import type { Code, Peg } from "../values.js";

export const options = z.strictObject({
  length: z.int().optional().describe("places in the code: 4, or as many as the secret has"),
  availablePegs: z.array(scalar).default(palette(6)).describe("the pegs, as they are typed"),
  totalAttempts: limit.default(12),
  distinct: z
    .union([z.boolean(), z.literal("secret")], 'it must be true, false or "secret"')
    .default(false)
    .describe('no repeated pegs; with "secret", a guess may still have them'),
  leadingZero: z.boolean().default(true).describe("whether a code may begin with the peg 0"),
  repeats: z.enum(["judged", "free"]).optional().describe("what making a guess again costs"),
  malformed: z.enum(["free", "costs"]).optional().describe("what a malformed guess costs"),
  secret: z.array(scalar).optional().describe("the secret, if it is always the same"),
});

export const spelling = z.strictObject({
  separator: scalar.default("").describe("what is typed between pegs"),
  black: scalar.pipe(z.string().min(1)).optional().describe("the black mark, within marks"),
  white: scalar.pipe(z.string().min(1)).optional().describe("the white mark, within marks"),
});

export type MastermindTerms = Terms<z.output<typeof options>, z.output<typeof spelling>>;

export const RULE = {
  repeatedPegs: "repeated-pegs",
  secret: "secret",
  wrongLength: "wrong-length",
  unknownPegs: "unknown-pegs",
  distinct: "distinct",
  repeatedGuesses: "repeated-guesses",
} as const;

/** The codes that a secret is drawn from. */
export interface Board {
  readonly length: number;
  readonly availablePegs: readonly Peg[];
  readonly distinct: boolean;
  /** A peg that no code begins with. */
  readonly neverFirst?: Peg;
}

/** All that is settled before a game begins. */
export interface MastermindTable extends MastermindTerms {
  readonly board: Board;
  /** It may be `Infinity`. */
  readonly attempts: number;
  /** Absent where the program chooses its own. */
  readonly secret?: Code;
}
