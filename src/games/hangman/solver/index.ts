import { sum } from "turnwise/base";
import { hasOtherLetter } from "../letters.js";
import type { HiddenWord, State } from "../state.js";
import { lexiconOf } from "./lexicon.js";
import { isSureWin, outcomesOf, type WordPosition } from "./position.js";
import { type Spelling, wordsByShape } from "./spelling.js";
import { planFor, type Strategy } from "./strategy.js";

export { STRATEGIES, type Strategy } from "./strategy.js";

const WORDS_BETWEEN_REPORTS = 100_000;

export interface HangmanSolveOptions extends Pick<State, "language" | "symbols" | "otherLetters"> {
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
  const shapes = [
    ...wordsByShape(list, options, () => onProgress?.(0, list.length)).values(),
  ].flatMap((spellings) => byAnnouncement(spellings, options));
  const words = sum(shapes.map(({ length }) => length));
  let [won, lost, unreported] = [0, 0, 0];

  function report(): void {
    unreported = 0;
    onProgress?.(won + lost, words);
  }

  for (const spellings of shapes) {
    const lexicon = lexiconOf(spellings, options);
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

/** Where other letters are announced, words with one are told from the rest before any guess. */
function byAnnouncement(spellings: Spelling[], rules: HangmanSolveOptions): Spelling[][] {
  if (rules.otherLetters === undefined) return [spellings];
  return [true, false]
    .map((has) => spellings.filter((spelling) => hasOtherLetter(spelling, rules) === has))
    .filter(({ length }) => length > 0);
}
