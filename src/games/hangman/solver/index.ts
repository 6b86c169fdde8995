import type { HiddenWord } from "../state.js";
import { lexiconOf } from "./lexicon.js";
import { isSureWin, outcomesOf, type WordPosition } from "./position.js";
import { wordsByShape } from "./spelling.js";
import { planFor, type Strategy } from "./strategy.js";

export { STRATEGIES, type Strategy } from "./strategy.js";

const WORDS_BETWEEN_REPORTS = 100_000;

export interface HangmanSolveOptions {
  readonly strategy: Strategy;
  readonly lives: number;
  /** Called several times a second. Until the list has been read, `total` is its length. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface WinCount {
  /** A word that is listed twice counts once, and one that the rules cannot play not at all. */
  readonly words: number;
  readonly won: number;
}

/** How many words of a list a strategy wins, read off the tree of its guesses. */
export function solve(list: readonly HiddenWord[], options: HangmanSolveOptions): WinCount {
  const { strategy, lives, onProgress } = options;
  const shapes = [...wordsByShape(list, () => onProgress?.(0, list.length)).values()];
  const words = shapes.reduce((sum, { length }) => sum + length, 0);
  let [won, lost, unreported] = [0, 0, 0];

  function report(): void {
    unreported = 0;
    onProgress?.(won + lost, words);
  }

  for (const spellings of shapes) {
    const lexicon = lexiconOf(spellings);
    const start: WordPosition = { words: lexicon.all, lives, tried: [] };
    const plan = planFor(strategy, lexicon, start, report);
    const open = [start];
    for (let position = open.pop(); position !== undefined; position = open.pop()) {
      const { length } = position.words;
      if (position.lives === 0) lost += length;
      else if (isSureWin(position.words, position.lives)) won += length;
      else
        for (const next of outcomesOf(lexicon, position, plan.letterFor(position))) open.push(next);
      if ((unreported += length) > WORDS_BETWEEN_REPORTS) report();
    }
    report();
  }
  return { words, won };
}
