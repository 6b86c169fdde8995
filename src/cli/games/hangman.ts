import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Option } from "commander";
import { orThrow } from "../../base/result.js";
import { map } from "../../base/sequences.js";
import { hangman, hangmanWith } from "../../games/hangman/game.js";
import { loadWords } from "../../games/hangman/node.js";
import { drawWords } from "../../games/hangman/play.js";
import { getRandGen, randGen } from "../../games/hangman/rand-gen.js";
import type { Strategy } from "../../games/hangman/solver/strategy.js";
import { repeats } from "../../games/hangman/state.js";
import { DEFAULT_WORD_FILE } from "../../games/hangman/word-list.js";
import { BUILT_IN_WORDS } from "../../games/hangman/words.js";
import { warn } from "../../terminal/messages.js";
import { type GameOptions, type Launcher, overlay } from "../launcher.js";
import { integer } from "../values.js";

interface Flags {
  word?: string;
  words?: string;
  lives?: number;
  repeats?: string;
  strategy?: Strategy;
}

export const launcher: Launcher = {
  game: hangman,
  flags: [
    new Option("--word <word>", "play this word, once"),
    new Option(
      "--words <file>",
      "draw from this file (default: HiddenWords.txt, or a built-in list)",
    ),
    new Option("--lives <n>", "how many misses end the game (default: 5)").argParser(integer),
    new Option("--repeats <rule>", "what a repeated letter does (default: judged)").choices(
      repeats.options,
    ),
  ],
  solverFlags: [
    new Option("--strategy <name>", "how to guess (default: lookahead)").choices([
      "frequency",
      "lookahead",
    ] satisfies Strategy[]),
  ],

  reopen(source) {
    const words = loadWords(source);
    if (!words.ok) warn(`${words.error} Advice will come from the built-in list.`);
    return words.ok ? hangmanWith(words.value) : undefined;
  },

  configure(command, given) {
    const {
      word,
      words: file = existsSync(DEFAULT_WORD_FILE) ? DEFAULT_WORD_FILE : undefined,
      lives,
      repeats: rule,
      strategy = "lookahead",
    } = command.opts<Flags>();
    const options = overlay(given, { word, lives, repeats: rule });
    // A given word needs no list, so one that merely lies in the folder is not read.
    const source =
      options.word === undefined || command.getOptionValue("words") !== undefined
        ? file
        : undefined;
    const words = source === undefined ? BUILT_IN_WORDS : orThrow(loadWords(source));
    const series = (seed: bigint | undefined): Iterable<GameOptions> =>
      map(drawWords(words, seed === undefined ? getRandGen() : randGen(seed)), (drawn) => ({
        ...options,
        word: drawn,
      }));
    return {
      game: hangmanWith(words),
      options,
      source: source && resolve(source),
      series: options.word === undefined ? series : undefined,
      async solve(_, onProgress) {
        if (options.word !== undefined)
          throw new Error(
            'A strategy is for a whole list. To try one on a word, use "turnwise eval".',
          );
        const { solveHangman } = await import("../../games/hangman/solver/report.js");
        return solveHangman(words, strategy, hangman.options.parse(options).lives, onProgress);
      },
    };
  },
};
