import type { Terms } from "./commands.js";
import type { Code, GameId, Guess, Peg } from "./values.js";

/** All that can happen in a game. */
export type GameEvent = GameStarted | GuessMade | GameWon | GameLost;

/** The game began, on these terms. */
export interface GameStarted extends Terms {
  readonly type: "GameStarted";
  readonly gameId: GameId;
}

/** A guess used an attempt. */
export interface GuessMade {
  readonly type: "GuessMade";
  readonly gameId: GameId;
  readonly guess: Guess;
}

/** The latest guess was the secret. */
export interface GameWon {
  readonly type: "GameWon";
  readonly gameId: GameId;
}

/** The last attempt was wrong. */
export interface GameLost {
  readonly type: "GameLost";
  readonly gameId: GameId;
}

export function GameStarted(
  gameId: GameId,
  secret: Code,
  totalAttempts: number,
  availablePegs: readonly Peg[],
  distinct: boolean = false,
): GameStarted {
  return { type: "GameStarted", gameId, secret, totalAttempts, availablePegs, distinct };
}

export function GuessMade(gameId: GameId, guess: Guess): GuessMade {
  return { type: "GuessMade", gameId, guess };
}

export function GameWon(gameId: GameId): GameWon {
  return { type: "GameWon", gameId };
}

export function GameLost(gameId: GameId): GameLost {
  return { type: "GameLost", gameId };
}
