import { err, type NonEmpty, ok, type Result } from "turnwise";
import { quote } from "turnwise/base";
import { listPegs } from "../notation.js";
import { hasRepeats, score } from "../score.js";
import type { GameCommand, JoinGame, MakeGuess, Terms } from "./commands.js";
import * as errors from "./errors.js";
import { type GameEvent, GameLost, GameStarted, GameWon, GuessMade } from "./events.js";
import type { Game, StartedGame } from "./state.js";
import { Feedback, Guess } from "./values.js";

type Decision = Result<NonEmpty<GameEvent>, errors.GameError>;

/** What a command causes in a game, or why it is refused. It changes nothing. */
export function execute(command: GameCommand, game: Game): Decision {
  switch (command.type) {
    case "JoinGame":
      return join(command, game);
    case "MakeGuess":
      return makeGuess(command, game);
  }
}

function join(command: JoinGame, game: Game): Decision {
  const { gameId, secret, totalAttempts, availablePegs, distinct } = command;
  if (game.status !== "NOT_STARTED") return err(errors.GameAlreadyStarted(gameId));
  const fault = faultInTerms(command);
  if (fault !== undefined) return err(errors.InvalidSetup(gameId, fault));
  return ok([GameStarted(gameId, secret, totalAttempts, availablePegs, distinct)]);
}

export function faultInTerms({
  secret,
  totalAttempts,
  availablePegs,
  distinct,
}: Terms): string | undefined {
  if (secret.length === 0) return "The secret must have at least one peg.";
  const stranger = secret.find((peg) => !availablePegs.includes(peg));
  if (stranger !== undefined) {
    return `The secret holds ${quote(stranger)}, but the available pegs are ${listPegs(availablePegs)}.`;
  }
  if (distinct && hasRepeats(secret)) return "The secret must not repeat a peg in a distinct game.";
  if (!Number.isInteger(totalAttempts) || totalAttempts < 1) {
    return `totalAttempts must be a whole number from 1 up, not ${totalAttempts}.`;
  }
  return undefined;
}

function makeGuess({ gameId, guess }: MakeGuess, game: Game): Decision {
  if (game.status === "NOT_STARTED") return err(errors.GameNotStarted(gameId));
  if (game.status === "WON") return err(errors.GameAlreadyWon(gameId));
  if (game.status === "LOST") return err(errors.GameAlreadyLost(gameId));

  const { secret, availablePegs } = game;
  if (guess.length < secret.length) return err(errors.GuessTooShort(gameId, guess, secret.length));
  if (guess.length > secret.length) return err(errors.GuessTooLong(gameId, guess, secret.length));
  if (!guess.every((peg) => availablePegs.includes(peg))) {
    return err(errors.InvalidPegInGuess(gameId, guess, availablePegs));
  }
  if (game.distinct && hasRepeats(guess)) return err(errors.RepeatedPegInGuess(gameId, guess));

  const made = (outcome: Feedback["outcome"]): GuessMade =>
    GuessMade(gameId, Guess(guess, Feedback(outcome, ...score(secret, guess))));
  if (guess.every((peg, place) => peg === secret[place])) return ok([made("WON"), GameWon(gameId)]);
  if (isLastAttempt(game)) return ok([made("LOST"), GameLost(gameId)]);
  return ok([made("IN_PROGRESS")]);
}

export function isLastAttempt({ guesses, totalAttempts }: StartedGame): boolean {
  return guesses.length + 1 >= totalAttempts;
}
