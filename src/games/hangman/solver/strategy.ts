import type { Lexicon } from "./lexicon.js";
import { byFrequency, lookAhead, type GuessPlan } from "./lookahead.js";
import type { WordPosition } from "./position.js";

export const STRATEGIES = ["frequency", "lookahead"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** On an English dictionary, four letters come within 0.05 points of the optimum. */
const WIDTHS = [1, 2, 4];
/** About a second for the words of one shape, and less for few words, as shapes may be many. */
const MOST_WORK = 150_000_000;
const WORK_PER_WORD = 30_000;

/** `solve` and the bots both play by this, which is why they win the same words. */
export function planFor(
  strategy: Strategy,
  lexicon: Lexicon,
  position: WordPosition,
  onWork?: () => void,
): GuessPlan {
  if (strategy === "frequency") return byFrequency(lexicon);
  const work = Math.min(MOST_WORK, WORK_PER_WORD * position.words.length);
  return lookAhead(lexicon, position, { widths: WIDTHS, work, onWork });
}
