import { type Game, type GameFile, ok, type Strategies, withCapabilities } from "turnwise";
import { map } from "turnwise/base";
import type { Language } from "./language.js";
import { drawWords, getRandGen, randGen } from "./rand-gen.js";
import { dealFrom, type HangmanTypes, optionsIn, rules } from "./rules.js";
import { type HiddenWord, reveal } from "./state.js";
import { text } from "./text.js";
import { disguise, sampler } from "./unknowns.js";
import { DEFAULT_WORD_FILE, listFrom, listIn, type WordList } from "./word-list.js";
import { BUILT_IN_WORDS } from "./words.js";

type Hangman = Game<HangmanTypes>;

function fileIn(language?: Language): GameFile<HangmanTypes> {
  return {
    flag: "words",
    description: "draw from this file",
    load(opened) {
      const list = listIn(opened);
      if (!list.ok) return list;
      return ok({ ...membersFor(list.value), series: seriesOf(list.value, language) });
    },
  };
}

/** Hangman on the contract, drawing from a list of your own. Its matches are in `language`, if given. */
export function hangmanWith(words: readonly HiddenWord[], language?: Language): Game<HangmanTypes> {
  const { deal, ...capabilities } = membersFor(listFrom(words));
  const options = language === undefined ? rules.options : optionsIn(language);
  const dealing: Hangman = { ...rules, options, deal };
  return withCapabilities(dealing, {
    ...capabilities,
    text,
    disguise,
    reveal,
    viewEvent: (event) => event,
    file: fileIn(language),
    daily: { lives: 7, repeats: "free", symbols: "shown", otherLetters: "announced" },
    trials: async () => (await import("./trials.js")).trials,
    board: { module: "./board/index.tsx", picture: "./board/picture.svg", from: import.meta.url },
  });
}

const file = fileIn();

/** Hangman on the contract, drawing from the built-in list. */
export const hangman: Game<HangmanTypes> = withCapabilities(hangmanWith(BUILT_IN_WORDS), {
  file: {
    ...file,
    description: `${file.description} (default: ${DEFAULT_WORD_FILE}, or a built-in list)`,
    // A given word needs no list, so one that merely lies in the folder is not read.
    fallback: ({ word }) => (word === undefined ? DEFAULT_WORD_FILE : undefined),
  },
  series: seriesOf(listFrom(BUILT_IN_WORDS)),
  module: import.meta.url,
});

export default hangman;

/** All of the game that depends on its list. */
function membersFor(list: WordList): Pick<Hangman, "deal" | "sample" | "strategies" | "solver"> {
  // They keep what they work out about the list.
  let strategies: Promise<Strategies<HangmanTypes>> | undefined;
  return {
    deal: dealFrom(list),
    sample: sampler(list),
    strategies: () =>
      (strategies ??= import("./strategies.js").then(({ strategiesOver }) => strategiesOver(list))),
    solver: async () => (await import("./solver/report.js")).solverFor(list),
  };
}

/** The terminal plays word after word, unless it was given one. */
function seriesOf(list: WordList, usual?: Language): Hangman["series"] {
  return (options, seed) => {
    if (options.word !== undefined) return undefined;
    const generator = seed === undefined ? getRandGen() : randGen(seed);
    const words = list(options.language ?? usual);
    return map(drawWords(words, generator), (word) => ({ ...options, word }));
  };
}
