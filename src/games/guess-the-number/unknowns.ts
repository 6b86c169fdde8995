import type { Random, Seat, Viewer } from "turnwise";
import { boundsOf, type Clues, isOver, type State, type View } from "./rules.js";

function drawSecret(clues: Clues, random: Random): number {
  const { from, to } = boundsOf(clues);
  return from + random.int(to - from + 1);
}

/** A state that fits the view, with each number that the hints allow as likely as the next. */
export function sample(view: View, _: Seat, random: Random): State {
  const { least, most, guesses, used, left, malformed = "free" } = view;
  const attempts = left === undefined ? "unlimited" : used + left;
  const secret = view.secret ?? drawSecret(view, random);
  return { least, most, attempts, secret, malformed, guesses, used };
}

/** The same position with its secret drawn again, while that is hidden. */
export function disguise(state: State, _: Viewer, random: Random): State {
  return isOver(state) ? state : { ...state, secret: drawSecret(state, random) };
}
