import { type Game, withCapabilities } from "turnwise";
import { type GuessTheNumberTypes, rules } from "./rules.js";
import { text } from "./text.js";
import { disguise, sample } from "./unknowns.js";

/** Guess the Number, on the contract. */
export const guessTheNumber: Game<GuessTheNumberTypes> = withCapabilities(rules, {
  text,
  sample,
  disguise,
  reveal: (state, viewer) => ({ ...rules.view(state, viewer), secret: state.secret }),
  viewEvent: (event) => event,
  daily: {},
  trials: async () => (await import("./trials.js")).trials,
  module: import.meta.url,
});

export default guessTheNumber;
