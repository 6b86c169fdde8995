import type { Lexicon } from "./lexicon.js";
import { type WordPosition, triedFlags } from "./position.js";
import { searchFrom } from "./search.js";

const WORK_BETWEEN_REPORTS = 5_000_000;

/** How hard to look. */
export interface Effort {
  /** How many letters to try at each guess, in one search after another. */
  readonly widths: readonly number[];
  /** For all of the searches together, in letters looked at. */
  readonly work: number;
  /** A first guess to weigh as well, however rare. */
  readonly rival?: number;
  /** Called several times a second. */
  readonly onWork?: () => void;
}

/** A way to play on from a position. */
export interface GuessPlan {
  /** The guess in that position, or in one that the plan's own guesses lead to. */
  letterFor(position: WordPosition): number;
  /** How many words it loses. Absent where not even the narrowest search could finish. */
  readonly lost?: number;
  /** How many it would lose after the rival guess. */
  readonly lostByRival?: number;
  /** Whether no wider search could lose fewer. */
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

  let plan = byFrequency(lexicon);
  for (const width of effort.widths) {
    const search = searchFrom(lexicon, position, width, spend);
    const lost = search.lost();
    const lostByRival = effort.rival === undefined ? undefined : search.lostAfter(effort.rival);
    if (spent > effort.work) break;
    const triesAll = width >= lexicon.alphabet.length - position.tried.length;
    const exact = triesAll || lost + (lostByRival ?? 0) === 0;
    plan = { letterFor: (at) => search.letterFor(at), lost, lostByRival, exact };
    if (exact) break;
  }
  return plan;
}
