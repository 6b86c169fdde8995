import { Option } from "commander";
import { mapError, orThrow } from "../../base/result.js";
import { readOptions } from "../../core/options.js";
import { mastermind } from "../../games/mastermind/game.js";
import { parseCode } from "../../games/mastermind/notation.js";
import { MOST_ATTEMPTS, MOST_PEGS } from "../../games/mastermind/options.js";
import { palette } from "../../games/mastermind/palette.js";
import type { Strategy } from "../../games/mastermind/solver/index.js";
import { type Launch, type Launcher, overlay } from "../launcher.js";
import { integer, integerIn, list } from "../values.js";

interface Flags {
  length?: number;
  pegs?: string[];
  colours?: number;
  colors?: number;
  attempts?: number;
  secret?: string;
  distinct?: boolean;
}

const paletteSize = integerIn(1, MOST_PEGS);

export const launcher: Launcher = {
  game: mastermind,
  flags: [
    new Option("--length <n>", "places in the code (default: 4)").argParser(integer),
    new Option("--pegs <list>", "the pegs' names, such as A,B,C")
      .argParser(list)
      .conflicts(["colours", "colors"]),
    new Option("--colours <n>", "how many pegs there are; also --colors (default: 6)").argParser(
      paletteSize,
    ),
    new Option("--colors <n>").argParser(paletteSize).conflicts("colours").hideHelp(),
    new Option("--attempts <n>", "how many guesses are allowed (default: 12)").argParser(
      integerIn(1, MOST_ATTEMPTS),
    ),
    new Option("--secret <code>", "the code to find, typed like a guess"),
    new Option("--distinct", "forbid repeats, as in Bulls and Cows"),
  ],
  solverFlags: [
    new Option("--strategy <name>", "how to guess (default: knuth)").choices([
      "simple",
      "knuth",
      "expected",
      "entropy",
      "parts",
      "optimal",
    ] satisfies Strategy[]),
    new Option("--max-guesses <n>", "the most guesses that any code may take").argParser(
      integerIn(1),
    ),
    new Option("--opening <code>", "the first guess, typed like a guess"),
    new Option("--tree <file>", "write the decision tree as JSON"),
    new Option("--max-codes <n>", "the largest board to take on (default: 1000000)").argParser(
      integerIn(1),
    ),
    new Option("--max-megabytes <n>", "memory for the solver (default: 1024)").argParser(
      integerIn(1),
    ),
  ],
  configure(command, given) {
    const flags = command.opts<Flags>();
    const colours = flags.colours ?? flags.colors;
    const options = overlay(given, {
      length: flags.length,
      availablePegs: colours === undefined ? flags.pegs : palette(colours),
      totalAttempts: flags.attempts,
      distinct: flags.distinct,
    });
    const solve: Launch["solve"] = async (match, onProgress) =>
      (await import("./mastermind-solve.js")).solveFromFlags(command, match, onProgress);
    if (flags.secret === undefined) return { game: mastermind, options, solve };

    const { availablePegs, length } = orThrow(readOptions(mastermind.options, options));
    const secret = mapError(
      parseCode(flags.secret, availablePegs, length),
      (why) => `--secret: ${why}`,
    );
    return { game: mastermind, options: { ...options, secret: orThrow(secret) }, solve };
  },
};
