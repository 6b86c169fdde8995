import { inLanguage } from "./language.js";
import { lowerCase } from "./letters.js";
import { decide, evolve, outcomeOf, type State, type UserMove, viewOf } from "./state.js";
import { describeEnd, describeGuess, showView } from "./text.js";

/** One of two values, neither of which is an error. */
export type Either<Left, Right> =
  | { readonly type: "Left"; readonly value: Left }
  | { readonly type: "Right"; readonly value: Right };

/** Left is the message that ends the game; Right is a message with the state to go on from. */
export type StepResult = Either<string, { readonly message: string; readonly state: State }>;

/** Plays one guess. A refused one gives its reason, and the state as it was. */
export function gameStep(state: State, move: UserMove): StepResult {
  const before = tidy(state);
  if (outcomeOf(before) !== undefined) return arriveAt(before, "");
  const events = decide(before, move);
  if (!events.ok) return arriveAt(before, events.error.message);
  const after = events.value.reduce(evolve, before);
  return arriveAt(after, describeGuess(viewOf(before), viewOf(after), move));
}

/** The lines from the pattern to "so far." */
export function showState(state: State): string {
  return showView(viewOf(tidy(state)));
}

/** A state made by hand may have capitals. */
export function tidy(state: State): State {
  const { word, guessed, language } = state;
  const lower = (letter: string): string => lowerCase(inLanguage(letter, language));
  return { ...state, word: inLanguage(word, language), guessed: Array.from(guessed, lower) };
}

function arriveAt(state: State, message: string): StepResult {
  const outcome = outcomeOf(state);
  if (outcome === undefined) return { type: "Right", value: { message, state } };
  return { type: "Left", value: describeEnd(viewOf(state), outcome) };
}
