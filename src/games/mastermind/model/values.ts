/** Names one game among many. */
export type GameId = string;

/** A colour, or any other name. */
export type Peg = string;

/** A row of pegs: the secret, or a guess at it. */
export type Code = readonly Peg[];

/** Black for a peg in its right place, white for a right colour in another. */
export type KeyPeg = "BLACK" | "WHITE";

/** The reply to a guess. Blacks come first. */
export interface Feedback {
  readonly outcome: "IN_PROGRESS" | "WON" | "LOST";
  readonly pegs: readonly KeyPeg[];
}

/** A guess that was made, with its reply. */
export interface Guess {
  readonly code: Code;
  readonly feedback: Feedback;
  /** It was malformed, and used an attempt without being scored. Only a house rule allows that. */
  readonly wasted?: true;
}

export function Code(...pegs: readonly Peg[]): Code {
  return pegs;
}

export function Feedback(outcome: Feedback["outcome"], ...pegs: readonly KeyPeg[]): Feedback {
  return { outcome, pegs };
}

export function Guess(code: Code, feedback: Feedback): Guess {
  return { code, feedback };
}
