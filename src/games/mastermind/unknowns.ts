import type { Random } from "turnwise";
import { drawConsistent } from "./solver/consistent.js";
import type { StartedGame } from "./state.js";
import { Feedback, Guess } from "./values.js";
import { type MastermindView, viewOf } from "./view.js";

/** A game under way whose secret fits every guess in the view. */
export function sample(view: MastermindView, _: unknown, random: Random): StartedGame {
  const secret = drawConsistent(view, random);
  if (secret === undefined)
    throw new RangeError("On a board this large, no code that fits the guesses was found.");
  const { totalAttempts, availablePegs, distinct } = view;
  const guesses = view.guesses.map(({ code, feedback }) =>
    Guess(code, Feedback("IN_PROGRESS", ...feedback)),
  );
  return {
    status: "IN_PROGRESS",
    gameId: "sample",
    secret,
    totalAttempts,
    availablePegs,
    distinct,
    guesses,
  };
}

/** The same game with another secret that would have given the same feedback. */
export function disguise(game: StartedGame, _: unknown, random: Random): StartedGame {
  if (game.status !== "IN_PROGRESS") return game;
  return { ...game, secret: drawConsistent(viewOf(game), random) ?? game.secret };
}
