import { Option } from "commander";
import { map } from "../../core/sequences.js";
import { hangman, hangmanWith } from "../../games/hangman/game.js";
import { loadWords } from "../../games/hangman/node.js";
import { drawWords } from "../../games/hangman/play.js";
import { getRandGen, randGen } from "../../games/hangman/rand-gen.js";
import { repeats } from "../../games/hangman/state.js";
import { type Launcher, overlay } from "../launcher.js";
import { orComplain } from "../usage.js";
import { integer } from "../values.js";

interface Flags {
  word?: string;
  words?: string;
  lives?: number;
  repeats?: string;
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
  configure(command, given) {
    const flags = command.opts<Flags>();
    const options = overlay(given, {
      word: flags.word,
      lives: flags.lives,
      repeats: flags.repeats,
    });
    if (options.word !== undefined && flags.words === undefined) return { game: hangman, options };

    const words = orComplain(loadWords(flags.words));
    const game = hangmanWith(words);
    if (options.word !== undefined) return { game, options };
    return {
      game,
      options,
      series: (seed) =>
        map(drawWords(words, seed === undefined ? getRandGen() : randGen(seed)), (word) => ({
          ...options,
          word,
        })),
    };
  },
};
