import type { HangmanView, HiddenWord } from "../state.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { type Effort, type GuessPlan, lookAhead, weighLetters } from "./lookahead.js";
import { positionOf, type WordPosition } from "./position.js";
import { fitting } from "./sample.js";
import type { Cost } from "./search.js";

/** These are wider than the bot's, since most positions are small enough to try every letter. */
const WIDTHS = [1, 2, 4, 8, 40];
/** Each is about a third of a second, because a hint may need both, and must find the words first. */
const FOR_WINS: Effort = { widths: WIDTHS, work: 40_000_000 };
const FOR_MISSES: Effort = { widths: WIDTHS, work: 30_000_000, countsMisses: true };

/** A guess, measured over the words that were weighed. */
export interface RatedLetter {
  readonly letter: string;
  /** How many have the letter. */
  readonly hits: number;
  /** What playing on well costs. Absent where that was not worked out. */
  readonly cost?: Cost;
}

/** The best guess and another, measured alike. */
export interface Comparison {
  readonly best: RatedLetter;
  readonly rival: RatedLetter;
  readonly exact: boolean;
}

export interface Advice {
  readonly best: RatedLetter;
  /** How many words were weighed. */
  readonly words: number;
  /** Whether those are only some of the words that fit. */
  readonly isSample: boolean;
  readonly exact: boolean;
  /** Sets an untried letter beside the best. It has work of its own, so it cannot change the best. */
  compare(letter: string): Comparison;
}

/**
 * The guess that wins most words, and of those the one that expects fewest misses, as far as a
 * second's work can tell. It is undefined if no word fits.
 */
export function advise(list: readonly HiddenWord[], view: HangmanView): Advice | undefined {
  const { spellings, exact: isWholeList } = fitting(list, view);
  const words = spellings.length;
  if (words === 0) return undefined;

  const lexicon = lexiconOf(spellings, view);
  const position = positionOf(lexicon, view);
  const plan = bestPlan(lexicon, position);
  const best = counted(lexicon.alphabet[plan.letterFor(position)]!);
  const exact = isWholeList && plan.exact;

  function counted(letter: string): RatedLetter {
    return { letter, hits: spellings.filter((spelling) => spelling.includes(letter)).length };
  }

  function compare(letter: string): Comparison {
    const rival = counted(letter);
    if (letter === best.letter || rival.hits === 0) return { best, rival, exact };
    const letters = [best.letter, letter].map((each) => lexicon.alphabet.indexOf(each));
    const weighing = weighLetters(lexicon, position, FOR_MISSES, letters);
    if (weighing === undefined) return { best, rival, exact: false };
    return {
      best: { ...best, cost: weighing.costs[0] },
      rival: { ...rival, cost: weighing.costs[1] },
      exact: exact && weighing.exact,
    };
  }

  return { best, words, isSample: !isWholeList, exact, compare };
}

/** Wins come first, and a search for them alone can get wider than one that counts misses too. */
function bestPlan(lexicon: Lexicon, position: WordPosition): GuessPlan {
  const careful = lookAhead(lexicon, position, FOR_MISSES);
  if (careful.exact || careful.cost?.lost === 0) return careful;
  const wider = lookAhead(lexicon, position, FOR_WINS);
  const winsMore = (wider.cost?.lost ?? Infinity) < (careful.cost?.lost ?? Infinity);
  return winsMore ? { ...wider, exact: false } : careful;
}
