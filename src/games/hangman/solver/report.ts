import { defineSolver, type Solver } from "turnwise";
import { count, grouped, percent } from "turnwise/base";
import * as z from "zod";
import type { HangmanTypes } from "../rules.js";
import type { WordList } from "../word-list.js";
import { solve } from "./index.js";
import { STRATEGIES } from "./strategy.js";

/** Counts the words of a list that a strategy wins. */
export function solverFor(list: WordList): Solver<HangmanTypes> {
  return defineSolver({
    flags: z.object({ strategy: z.enum(STRATEGIES).default("lookahead").describe("how to guess") }),

    solve({ options, flags: { strategy }, onProgress }) {
      const { word, lives, unlimited, language } = options;
      if (word !== undefined)
        throw new Error(
          'A strategy is for a whole list. To try one on a word, use "turnwise eval".',
        );
      const { words, won } = solve(list(language), {
        ...options,
        strategy,
        onProgress: (done, total) => onProgress(done / total),
      });
      const line = `With ${unlimited ? "unlimited lives" : count(lives, "life", "lives")}, ${strategy} wins ${grouped(won)} of ${count(words, "word")} (${percent(won, words)}).`;
      const json = { words, won, strategy, lives: unlimited ? "unlimited" : lives };
      return { status: "solved", json, lines: [line] };
    },
  });
}
