import type { HangmanView, HiddenWord } from "../state.js";
import { lexiconOf } from "./lexicon.js";
import { lookAhead } from "./lookahead.js";
import { positionOf } from "./position.js";
import { fitting } from "./sample.js";

/** These are wider than the bot's, since most positions are small enough to try every letter. */
const WIDTHS = [1, 2, 4, 8, 40];
/** This is under half a second, because finding the words that fit may take as long again. */
const WORK = 40_000_000;

/** A guess, measured over the words that were weighed. */
export interface RatedLetter {
  readonly letter: string;
  /** How many have the letter. */
  readonly hits: number;
  /** How many are won by playing on well. Absent where that was not worked out. */
  readonly wins?: number;
}

export interface Advice {
  readonly best: RatedLetter;
  /** The letter that was asked about, or else the best. */
  readonly rival: RatedLetter;
  /** How many words were weighed. */
  readonly words: number;
  /** Whether those are only some of the words that fit. */
  readonly isSample: boolean;
  readonly exact: boolean;
}

/**
 * The best guess that a second's work finds, compared with `rivalLetter`, which must be untried. It
 * is undefined if no word fits.
 */
export function advise(
  list: readonly HiddenWord[],
  view: HangmanView,
  rivalLetter?: string,
): Advice | undefined {
  const { spellings, exact } = fitting(list, view);
  const words = spellings.length;
  if (words === 0) return undefined;

  const lexicon = lexiconOf(spellings);
  const position = positionOf(lexicon, view);
  const rival = [...lexicon.alphabet.keys()].find((at) => lexicon.alphabet[at] === rivalLetter);
  const plan = lookAhead(lexicon, position, { widths: WIDTHS, work: WORK, rival });

  function measured(letter: string, lost: number | undefined): RatedLetter {
    const hits = spellings.filter((spelling) => spelling.includes(letter)).length;
    return { letter, hits, wins: lost === undefined ? undefined : words - lost };
  }

  const best = measured(lexicon.alphabet[plan.letterFor(position)]!, plan.lost);
  return {
    best,
    rival: rivalLetter === undefined ? best : measured(rivalLetter, plan.lostByRival),
    words,
    isSample: !exact,
    exact: exact && plan.exact,
  };
}
