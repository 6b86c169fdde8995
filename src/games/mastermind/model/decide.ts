import { type NonEmpty, ok, reject, type Rejection, type Result } from "turnwise";
import { count, quote } from "turnwise/base";
import { isRefusedRepeat, mayLead } from "../house-rules.js";
import { listPegs } from "../notation.js";
import { MakeGuess } from "./commands.js";
import type { GameError } from "./errors.js";
import { type GameEvent, GameLost, GuessMade } from "./events.js";
import { execute, isLastAttempt } from "./execute.js";
import type { StartedGame } from "./state.js";
import { type Code, Feedback } from "./values.js";

type Decision = Result<NonEmpty<GameEvent>, Rejection>;

/** `execute`, and then the house rules, for which its closed unions have no errors. */
export function decide(game: StartedGame, guess: Code): Decision {
  const malformed = (code: string, message: string): Decision =>
    game.malformed === "costs" && game.status === "IN_PROGRESS"
      ? ok(waste(game, guess))
      : reject(code, message);

  const scored = execute(MakeGuess(game.gameId, guess), game);
  if (!scored.ok) return malformed(scored.error.type, sentenceFor(scored.error));
  if (!mayLead(game, guess[0]))
    return malformed("LeadingZeroInGuess", "In this game a guess must not begin with 0.");
  if (isRefusedRepeat(game, guess)) return reject("AlreadyGuessed", "You already tried that code.");
  return scored;
}

function waste(game: StartedGame, code: Code): NonEmpty<GameEvent> {
  const made = (outcome: Feedback["outcome"]): GuessMade =>
    GuessMade(game.gameId, { code, feedback: Feedback(outcome), wasted: true });
  return isLastAttempt(game) ? [made("LOST"), GameLost(game.gameId)] : [made("IN_PROGRESS")];
}

function sentenceFor(error: GameError): string {
  switch (error.type) {
    case "GuessTooShort":
    case "GuessTooLong":
      return `A guess has ${count(error.requiredLength, "peg")}, not ${error.guess.length}.`;
    case "InvalidPegInGuess": {
      const stranger = error.guess.find((peg) => !error.availablePegs.includes(peg));
      return `${quote(stranger)} is not a peg. The pegs are ${listPegs(error.availablePegs)}.`;
    }
    case "RepeatedPegInGuess":
      return "In this game a guess must not repeat a peg.";
    case "GameNotStarted":
      return "The game has not started.";
    case "GameAlreadyStarted":
      return "The game has already started.";
    case "GameAlreadyWon":
      return "The game is already won.";
    case "GameAlreadyLost":
      return "The game is already lost.";
    case "InvalidSetup":
      return error.reason;
  }
}
