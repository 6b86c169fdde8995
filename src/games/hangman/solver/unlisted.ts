import { sum } from "turnwise/base";
import { isOtherLetter, isShown, keyOf } from "../letters.js";
import { untried, untriedOthers } from "../rules.js";
import { BLANK, type HangmanView, has, type HiddenWord } from "../state.js";
import { hidesOtherLetter } from "../unknowns.js";
import { sampleOf } from "./sample.js";
import { isPlayable, spell, type Spelling } from "./spelling.js";

/** The sample's size in characters. That is enough to show which letters go together. */
const SAMPLE_SIZE = 50_000;
/** Stands beyond either end of a word, as a space does between two. */
const EDGE = " ";
/** Those that English borrows with its words. */
const USUAL_OTHERS = "éèñïüöäçêâôáíóà".split("");

/** For each pair of neighbours, how often each letter stands between them. A blank is any letter. */
type NeighbourCounts = Map<string, Map<string, number>>;

/**
 * Guesses at a word that is not in the list, from how the list's words are spelt: the letter that is
 * expected to fill most blanks, given what stands on either side of each.
 */
export function unlistedGuesser(words: readonly HiddenWord[]): (view: HangmanView) => string {
  let neighbours: NeighbourCounts | undefined;
  return (view) => {
    const { pattern, guessed } = view;
    neighbours ??= countNeighbours(words);
    const tried = new Set(guessed.map(keyOf));
    const scores = new Map<string, number>();
    const known = spell(pattern);
    const mustBeOther = hidesOtherLetter(view) && known.indexOf(BLANK) === known.lastIndexOf(BLANK);
    const canFit = (letter: string): boolean =>
      !tried.has(letter) &&
      !isShown(letter, view) &&
      (isOtherLetter(letter, view) ? view.hasOtherLetters !== false : !mustBeOther);
    for (const [place, character] of known.entries()) {
      if (character !== BLANK) continue;
      for (const context of contextsOf(known, place)) {
        const counts = [...(neighbours.get(context) ?? [])].filter(([letter]) => canFit(letter));
        const total = sum(counts.map(([, count]) => count));
        for (const [letter, count] of counts) addTo(scores, letter, count / total);
        if (total > 0) break;
      }
    }
    const [best] = [...scores].toSorted(([, a], [, b]) => b - a);
    return best?.[0] ?? (mustBeOther ? likeliestOther(view) : untried(view)[0]!);
  };
}

function likeliestOther(view: HangmanView): string {
  const isLeft = (letter: string): boolean =>
    isOtherLetter(letter, view) && !has(view.guessed, letter);
  return USUAL_OTHERS.find(isLeft) ?? untriedOthers(view)[0]!;
}

function countNeighbours(words: readonly HiddenWord[]): NeighbourCounts {
  const neighbours: NeighbourCounts = new Map();
  let size = 0;
  for (const word of sampleOf(words)) {
    if ((size += word.length + 1) > SAMPLE_SIZE) break;
    const spelling = spell(word);
    if (!isPlayable(word, spelling)) continue;
    for (const [place, letter] of spelling.entries()) {
      if (isShown(letter)) continue;
      for (const context of contextsOf(spelling, place)) {
        if (!neighbours.has(context)) neighbours.set(context, new Map());
        addTo(neighbours.get(context)!, letter, 1);
      }
    }
  }
  return neighbours;
}

/** The contexts of a place, the most specific first: both neighbours, each one alone, and none. */
function contextsOf(spelling: Spelling, place: number): string[] {
  const left = spelling[place - 1] ?? EDGE;
  const right = spelling[place + 1] ?? EDGE;
  return [left + right, left + BLANK, BLANK + right, BLANK + BLANK];
}

function addTo(sums: Map<string, number>, letter: string, amount: number): void {
  sums.set(letter, (sums.get(letter) ?? 0) + amount);
}
