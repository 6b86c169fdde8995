import { defineGame, type TypesOf } from "turnwise";
import { map } from "turnwise/base";
import * as z from "zod";
import { decide } from "./model/decide.js";
import type { GameEvent } from "./model/events.js";
import { evolve, start } from "./model/state.js";
import { code, deal, options, setup, terms } from "./options.js";
import { allowedGuesses, viewOf } from "./view.js";

const gameId = z.string();
const feedback = z.object({
  outcome: z.enum(["IN_PROGRESS", "WON", "LOST"]),
  pegs: z.array(z.enum(["BLACK", "WHITE"])),
});
const attempt = z.object({ code, feedback, wasted: z.literal(true).optional() });
const event: z.ZodType<GameEvent> = z.discriminatedUnion("type", [
  terms.extend({ type: z.literal("GameStarted"), gameId }),
  z.object({ type: z.literal("GuessMade"), gameId, guess: attempt }),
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

  decide: (game, { guess }) => decide(game, guess),

  evolve,

  status({ status }) {
    if (status === "IN_PROGRESS") return { toMove: [0] };
    return { outcomes: [status === "WON" ? "won" : "lost"] };
  },

  view: viewOf,

  moves: (view) => map(allowedGuesses(view), (guess) => ({ guess })),
});

/** The types that Mastermind works with. */
export type MastermindTypes = TypesOf<typeof rules>;
