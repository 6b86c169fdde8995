import { type Game, type GameFile, ok, type Strategies, withCapabilities } from "turnwise";
import { map } from "turnwise/base";
import { drawWords, getRandGen, randGen } from "./rand-gen.js";
import { dealFrom, type HangmanTypes, rules } from "./rules.js";
import type { HiddenWord } from "./state.js";
import { text } from "./text.js";
import { disguise, sampler } from "./unknowns.js";
import { DEFAULT_WORD_FILE, wordsIn } from "./word-list.js";
import { BUILT_IN_WORDS } from "./words.js";

type Hangman = Game<HangmanTypes>;

const file: GameFile<HangmanTypes> = {
  flag: "words",
  description: "draw from this file",
  load(list) {
    const words = wordsIn(list);
    return words.ok ? ok({ ...membersFor(words.value), series: seriesOf(words.value) }) : words;
  },
};

/** Hangman on the contract, drawing from a list of your own. */
export function hangmanWith(words: readonly HiddenWord[]): Game<HangmanTypes> {
  const { deal, ...capabilities } = membersFor(words);
  const dealing: Hangman = { ...rules, deal };
  return withCapabilities(dealing, {
    ...capabilities,
    text,
    disguise,
    file,
    trials: async () => (await import("./trials.js")).trials,
    board: { module: "./board/index.tsx", picture: "./board/picture.svg", from: import.meta.url },
  });
}

/** Hangman on the contract, drawing from the built-in list. */
export const hangman: Game<HangmanTypes> = withCapabilities(hangmanWith(BUILT_IN_WORDS), {
  file: {
    ...file,
    description: `${file.description} (default: ${DEFAULT_WORD_FILE}, or a built-in list)`,
    // A given word needs no list, so one that merely lies in the folder is not read.
    fallback: ({ word }) => (word === undefined ? DEFAULT_WORD_FILE : undefined),
  },
  series: seriesOf(BUILT_IN_WORDS),
  module: import.meta.url,
});

export default hangman;

/** All of the game that depends on its list. */
function membersFor(
  words: readonly HiddenWord[],
): Pick<Hangman, "deal" | "sample" | "strategies" | "solver"> {
  // They keep what they work out about the list.
  let strategies: Promise<Strategies<HangmanTypes>> | undefined;
  return {
    deal: dealFrom(words),
    sample: sampler(words),
    strategies: () =>
      (strategies ??= import("./strategies.js").then(({ strategiesFor }) => strategiesFor(words))),
    solver: async () => (await import("./solver/report.js")).solverFor(words),
  };
}

/** The terminal plays word after word, unless it was given one. */
function seriesOf(words: readonly HiddenWord[]): Hangman["series"] {
  return (options, seed) => {
    if (options.word !== undefined) return undefined;
    const generator = seed === undefined ? getRandGen() : randGen(seed);
    return map(drawWords(words, generator), (word) => ({ ...options, word }));
  };
}
