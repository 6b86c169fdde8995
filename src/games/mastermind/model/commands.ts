import type { Code, GameId, Peg } from "./values.js";

/** All that can be asked of a game. */
export type GameCommand = JoinGame | MakeGuess;

/** What a game is played with. */
export interface Terms {
  readonly secret: Code;
  readonly totalAttempts: number;
  readonly availablePegs: readonly Peg[];
  /** Forbids repeats in the secret and in guesses, as in Bulls and Cows. */
  readonly distinct: boolean;
}

/** Starts a game. */
export interface JoinGame extends Terms {
  readonly type: "JoinGame";
  readonly gameId: GameId;
}

/** Tries a code. */
export interface MakeGuess {
  readonly type: "MakeGuess";
  readonly gameId: GameId;
  readonly guess: Code;
}

export function JoinGame(
  gameId: GameId,
  secret: Code,
  totalAttempts: number,
  availablePegs: readonly Peg[],
  distinct: boolean = false,
): JoinGame {
  return { type: "JoinGame", gameId, secret, totalAttempts, availablePegs, distinct };
}

export function MakeGuess(gameId: GameId, guess: Code): MakeGuess {
  return { type: "MakeGuess", gameId, guess };
}
