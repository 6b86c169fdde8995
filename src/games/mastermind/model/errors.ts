import type { Code, GameId, Peg } from "./values.js";

/** All the reasons for which a command is refused. */
export type GameError = GameFinishedError | GuessError | JoinError;

/** The game is over. */
export type GameFinishedError = GameAlreadyWon | GameAlreadyLost;

/** The guess cannot be scored. It costs no attempt. */
export type GuessError =
  | GameNotStarted
  | GuessTooShort
  | GuessTooLong
  | InvalidPegInGuess
  | RepeatedPegInGuess;

/** The game cannot be started. */
export type JoinError = GameAlreadyStarted | InvalidSetup;

interface Tagged<Type extends string> {
  readonly type: Type;
  readonly gameId: GameId;
}

/** A guess came after the win. */
export type GameAlreadyWon = Tagged<"GameAlreadyWon">;

export function GameAlreadyWon(gameId: GameId): GameAlreadyWon {
  return { type: "GameAlreadyWon", gameId };
}

/** A guess came after the last attempt. */
export type GameAlreadyLost = Tagged<"GameAlreadyLost">;

export function GameAlreadyLost(gameId: GameId): GameAlreadyLost {
  return { type: "GameAlreadyLost", gameId };
}

/** A guess came before `JoinGame`. */
export type GameNotStarted = Tagged<"GameNotStarted">;

export function GameNotStarted(gameId: GameId): GameNotStarted {
  return { type: "GameNotStarted", gameId };
}

/** The guess has fewer pegs than the secret. */
export interface GuessTooShort extends Tagged<"GuessTooShort"> {
  readonly guess: Code;
  readonly requiredLength: number;
}

export function GuessTooShort(gameId: GameId, guess: Code, requiredLength: number): GuessTooShort {
  return { type: "GuessTooShort", gameId, guess, requiredLength };
}

/** The guess has more pegs than the secret. */
export interface GuessTooLong extends Tagged<"GuessTooLong"> {
  readonly guess: Code;
  readonly requiredLength: number;
}

export function GuessTooLong(gameId: GameId, guess: Code, requiredLength: number): GuessTooLong {
  return { type: "GuessTooLong", gameId, guess, requiredLength };
}

/** The guess has a peg that is not in play. */
export interface InvalidPegInGuess extends Tagged<"InvalidPegInGuess"> {
  readonly guess: Code;
  readonly availablePegs: readonly Peg[];
}

export function InvalidPegInGuess(
  gameId: GameId,
  guess: Code,
  availablePegs: readonly Peg[],
): InvalidPegInGuess {
  return { type: "InvalidPegInGuess", gameId, guess, availablePegs };
}

/** The guess repeats a peg in a `distinct` game. */
export interface RepeatedPegInGuess extends Tagged<"RepeatedPegInGuess"> {
  readonly guess: Code;
}

export function RepeatedPegInGuess(gameId: GameId, guess: Code): RepeatedPegInGuess {
  return { type: "RepeatedPegInGuess", gameId, guess };
}

/** `JoinGame` came a second time. */
export type GameAlreadyStarted = Tagged<"GameAlreadyStarted">;

export function GameAlreadyStarted(gameId: GameId): GameAlreadyStarted {
  return { type: "GameAlreadyStarted", gameId };
}

/** No game can be played on those terms. */
export interface InvalidSetup extends Tagged<"InvalidSetup"> {
  readonly reason: string;
}

export function InvalidSetup(gameId: GameId, reason: string): InvalidSetup {
  return { type: "InvalidSetup", gameId, reason };
}
