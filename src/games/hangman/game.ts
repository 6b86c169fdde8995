import { type Game, type Strategies, withCapabilities } from "turnwise";
import { type HangmanTypes, rulesWith } from "./rules.js";
import type { HiddenWord } from "./state.js";
import { text } from "./text.js";
import { disguise, sampler } from "./unknowns.js";
import { BUILT_IN_WORDS } from "./words.js";

/** Hangman on the contract, drawing from a list of your own. */
export function hangmanWith(words: readonly HiddenWord[]): Game<HangmanTypes> {
  // They keep what they work out about the list.
  let strategies: Promise<Strategies<HangmanTypes>> | undefined;
  return withCapabilities(rulesWith(words), {
    text,
    sample: sampler(words),
    disguise,
    strategies: () =>
      (strategies ??= import("./strategies.js").then(({ strategiesFor }) => strategiesFor(words))),
    trials: async () => (await import("./trials.js")).trials,
  });
}

/** Hangman on the contract, drawing from the built-in list. */
export const hangman: Game<HangmanTypes> = hangmanWith(BUILT_IN_WORDS);
