import { defineGame, type TypesOf } from "turnwise";
import { count, map, mapError, quote } from "turnwise/base";
import * as z from "zod";
import { MakeGuess } from "./commands.js";
import type { GameError } from "./errors.js";
import type { GameEvent } from "./events.js";
import { execute } from "./execute.js";
import { listPegs } from "./notation.js";
import { code, deal, options, setup, terms } from "./options.js";
import { evolve, start } from "./state.js";
import { allCodes, viewOf } from "./view.js";

const gameId = z.string();
const feedback = z.object({
  outcome: z.enum(["IN_PROGRESS", "WON", "LOST"]),
  pegs: z.array(z.enum(["BLACK", "WHITE"])),
});
const event: z.ZodType<GameEvent> = z.discriminatedUnion("type", [
  terms.extend({ type: z.literal("GameStarted"), gameId }),
  z.object({ type: z.literal("GuessMade"), gameId, guess: z.object({ code, feedback }) }),
  z.object({ type: z.literal("GameWon"), gameId }),
  z.object({ type: z.literal("GameLost"), gameId }),
]);

export const rules = defineGame({
  name: "mastermind",
  version: 1,
  title: "Mastermind",
  summary: "Crack the code. Black is a peg in its place; white is a peg out of place.",
  options,
  move: z.object({ guess: code }),
  event,
  setup,
  deal,
  start,

  decide: (game, { guess }) =>
    mapError(execute(MakeGuess(game.gameId, guess), game), (error) => ({
      code: error.type,
      message: sentenceFor(error),
    })),

  evolve,

  status({ status }) {
    if (status === "IN_PROGRESS") return { toMove: [0] };
    return { outcomes: [status === "WON" ? "won" : "lost"] };
  },

  view: viewOf,

  moves: (view) => map(allCodes(view), (guess) => ({ guess })),
});

/** The types that Mastermind works with. */
export type MastermindTypes = TypesOf<typeof rules>;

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
