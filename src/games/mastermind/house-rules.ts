import type { Code, Peg } from "./model/values.js";

/** Where a game parts from the usual rules. Under those, every field is absent. */
export interface HouseRules {
  /** The game cannot be lost. `totalAttempts` is then `ENDLESS`. */
  readonly unlimited?: true;
  /** No peg is twice in the secret, though a guess may repeat one. */
  readonly distinctSecret?: true;
  /** No secret and no guess begins with the peg "0". */
  readonly leadingZero?: false;
  /** A guess that was scored before is refused. */
  readonly repeats?: "free";
  /** A guess that cannot be scored uses an attempt, instead of being refused. */
  readonly malformed?: "costs";
}

/** More attempts than any match can use. It stands for no limit, since JSON has no infinity. */
export const ENDLESS = 1_000_000_000;

/** Fields to spread. */
export function houseRulesOf(given: {
  readonly unlimited?: boolean;
  readonly distinctSecret?: boolean;
  readonly leadingZero?: boolean;
  readonly repeats?: "judged" | "free";
  readonly malformed?: "free" | "costs";
}): HouseRules {
  const { unlimited, distinctSecret, leadingZero, repeats, malformed } = given;
  return {
    ...(unlimited && { unlimited }),
    ...(distinctSecret && { distinctSecret }),
    ...(leadingZero === false && { leadingZero }),
    ...(repeats === "free" && { repeats }),
    ...(malformed === "costs" && { malformed }),
  };
}

export function mayLead({ leadingZero }: HouseRules, peg: Peg | undefined): boolean {
  return leadingZero !== false || peg !== "0";
}

/** Whether the rule against a leading zero is in force, on a board that has the peg. */
export function barsZero(board: HouseRules & { readonly availablePegs: readonly Peg[] }): boolean {
  return board.availablePegs.some((peg) => !mayLead(board, peg));
}

export function isRefusedRepeat(
  { repeats, guesses }: HouseRules & { readonly guesses: readonly { readonly code: Code }[] },
  guess: Code,
): boolean {
  return (
    repeats === "free" &&
    guesses.some(
      ({ code }) => code.length === guess.length && code.every((peg, at) => peg === guess[at]),
    )
  );
}

/** The board whose codes are those that can be the secret. They may be fewer than the guesses. */
export function secretsOf<Board extends HouseRules & { readonly distinct: boolean }>(
  board: Board,
): Board {
  return board.distinctSecret ? { ...board, distinct: true } : board;
}
