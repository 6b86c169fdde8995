import type { Lexicon } from "./lexicon.js";
import { type WordPosition, triedFlags } from "./position.js";
import { type Cost, type LetterSearch, searchFrom } from "./search.js";

const WORK_BETWEEN_REPORTS = 5_000_000;

/** How hard to look. */
export interface Effort {
  /** How many letters to try at each guess, in one search after another. */
  readonly widths: readonly number[];
  /** For all of the searches together, in letters looked at. */
  readonly work: number;
  /** Whether fewer misses decide between lines that lose equally many words. */
  readonly countsMisses?: boolean;
  /** Called several times a second. */
  readonly onWork?: () => void;
}

/** A way to play on from a position. */
export interface GuessPlan {
  /** The guess in that position, or in one that the plan's own guesses lead to. */
  letterFor(position: WordPosition): number;
  /** Absent where not even the narrowest search could finish. */
  readonly cost?: Cost;
  /** Whether no wider search could do better. */
  readonly exact: boolean;
}

/** What one search found. */
export interface Weighing {
  readonly search: LetterSearch;
  readonly costs: readonly Cost[];
  /** Whether no wider search could lower any of the costs. */
  readonly exact: boolean;
}

/** Always the letter in most of the words that fit. */
export function byFrequency(lexicon: Lexicon): GuessPlan {
  return {
    letterFor: (position) =>
      lexicon.commonest(position.words, triedFlags(lexicon, position), 1)[0]!.letter,
    exact: false,
  };
}

/**
 * The plan of the widest search that the work pays for. Each search tries all that the narrower ones
 * did, down to frequency at a width of 1, so running out of work never makes the plan worse than that.
 */
export function lookAhead(lexicon: Lexicon, position: WordPosition, effort: Effort): GuessPlan {
  const found = widest(lexicon, position, effort, (search) => [search.cost()]);
  if (found === undefined) return byFrequency(lexicon);
  const { search, costs, exact } = found;
  return { letterFor: (at) => search.letterFor(at), cost: costs[0], exact };
}

/**
 * The cost of each of these first guesses, however rare. All come from one search, since a wider one
 * would flatter its letter. It is undefined where not even the narrowest could finish.
 */
export function weighLetters(
  lexicon: Lexicon,
  position: WordPosition,
  effort: Effort,
  letters: readonly number[],
): Weighing | undefined {
  return widest(lexicon, position, effort, (search) =>
    letters.map((letter) => search.costAfter(letter)),
  );
}

function widest(
  lexicon: Lexicon,
  position: WordPosition,
  effort: Effort,
  ask: (search: LetterSearch) => Cost[],
): Weighing | undefined {
  let spent = 0;
  let nextReport = WORK_BETWEEN_REPORTS;

  function spend(work: number): boolean {
    spent += work;
    if (spent > nextReport) {
      nextReport = spent + WORK_BETWEEN_REPORTS;
      effort.onWork?.();
    }
    return spent <= effort.work;
  }

  let found: Weighing | undefined;
  for (const width of effort.widths) {
    const scope = { width, countsMisses: effort.countsMisses };
    const search = searchFrom(lexicon, position, scope, spend);
    const costs = ask(search);
    if (spent > effort.work) break;
    const triesAll = width >= lexicon.alphabet.length - position.tried.length;
    const exact = triesAll || costs.every(({ lost, misses }) => lost + misses === 0);
    found = { search, costs, exact };
    if (exact) break;
  }
  return found;
}
