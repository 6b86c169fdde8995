import type { Random } from "turnwise";
import { start, type StartedGame } from "./model/state.js";
import { Feedback, Guess } from "./model/values.js";
import { drawConsistent } from "./solver/survey/consistent.js";
import { attemptsOf, type MastermindView, viewOf } from "./view.js";

/** A game under way whose secret fits every guess in the view. */
export function sample(view: MastermindView, _: unknown, random: Random): StartedGame {
  const secret = drawConsistent(view, random);
  if (secret === undefined)
    throw new RangeError("On a board this large, no code that fits the guesses was found.");
  const guesses = attemptsOf(view).map((guess): Guess =>
    guess === undefined
      ? { code: [], feedback: Feedback("IN_PROGRESS"), wasted: true }
      : Guess(guess.code, Feedback("IN_PROGRESS", ...guess.feedback)),
  );
  return { ...start({ ...view, secret }, "sample"), guesses };
}

/** The same game with another secret that would have given the same feedback. */
export function disguise(game: StartedGame, _: unknown, random: Random): StartedGame {
  if (game.status !== "IN_PROGRESS") return game;
  return { ...game, secret: drawConsistent(viewOf(game), random) ?? game.secret };
}
