import type { Lexicon, LetterCount, WordSet } from "./lexicon.js";
import { isSureWin, type WordPosition, triedFlags } from "./position.js";

/** What a call costs besides its words, in the same unit: one letter of one word looked at. */
const CALL_WORK = 50;
/** The deepest search, which protects the stack. Only a huge alphabet allows so many guesses. */
const DEEPEST = 500;

/** Pays for work, and says whether the budget covered it. Once it is false, it stays false. */
export type Spend = (work: number) => boolean;

/** A search from one position. Its answers mean nothing once `Spend` has refused. */
export interface LetterSearch {
  /** The fewest of the words that must be lost. */
  lost(): number;
  /** The same, if this letter comes first. */
  lostAfter(letter: number): number;
  /** The letter to guess in a position on the way of best play. */
  letterFor(position: WordPosition): number;
}

interface CacheEntry {
  /** A lower bound, unless `rank` is there. */
  readonly lost: number;
  /** The best letter's place among the commonest. */
  readonly rank?: number;
}

/**
 * Branch and bound over the `width` commonest letters at each guess. `bound` is the loss that a line
 * must stay under to matter: a result below it is exact, and any other is only a lower bound.
 */
export function searchFrom(
  lexicon: Lexicon,
  root: WordPosition,
  width: number,
  spend: Spend,
): LetterSearch {
  const cache = new Map<number, CacheEntry>();
  const tried = triedFlags(lexicon, root);
  let depth = 0;

  function lost(words: WordSet, lives: number, bound: number): number {
    if (lives === 0) return words.length;
    if (isSureWin(words, lives)) return 0;
    const key = fingerprint(words, lives);
    const known = cache.get(key);
    if (known !== undefined && (known.rank !== undefined || known.lost >= bound)) return known.lost;

    const letters = lexicon.commonest(words, tried, Math.max(width, lives));
    if (!spend(workOn(words) + letters.length ** 2)) return words.length;
    // A letter that every word has cannot cost a life, so no other can be better.
    if (letters[0]!.count === words.length)
      return lostAfter(letters[0]!.letter, words, lives, bound);

    let fewest = Infinity;
    let best: number | undefined;
    for (let rank = 0; rank < Math.min(width, letters.length); rank++) {
      const toBeat = Math.min(bound, fewest);
      const floor = Math.max(0, words.length - mostWon(letters, rank, lives));
      const loss = floor >= toBeat ? floor : lostAfter(letters[rank]!.letter, words, lives, toBeat);
      if (loss < toBeat) best = rank;
      fewest = Math.min(fewest, loss);
    }
    cache.set(key, { lost: fewest, rank: best });
    return fewest;
  }

  function lostAfter(letter: number, words: WordSet, lives: number, bound: number): number {
    if (!spend(depth < DEEPEST ? workOn(words) : Infinity)) return words.length;
    const { missed, hits } = lexicon.split(words, letter);
    tried[letter] = 1;
    depth++;
    // Most words are lost after a miss, so that part is the likeliest to reach the bound alone.
    let loss = lost(missed, lives - 1, bound);
    for (let part = 0; part < hits.length && loss < bound; part++) {
      loss += lost(hits[part]!, lives, bound - loss);
    }
    depth--;
    tried[letter] = 0;
    return loss;
  }

  function workOn(words: WordSet): number {
    return CALL_WORK + words.length * lexicon.lettersPerWord;
  }

  function letterFor(position: WordPosition): number {
    const { words, lives } = position;
    const rank = cache.get(fingerprint(words, lives))?.rank ?? 0;
    const letters = lexicon.commonest(words, triedFlags(lexicon, position), rank + 1);
    return (letters[0]!.count === words.length ? letters[0]! : letters.at(-1)!).letter;
  }

  return {
    lost: () => lost(root.words, root.lives, Infinity),
    lostAfter: (letter) => lostAfter(letter, root.words, root.lives, Infinity),
    letterFor,
  };
}

/**
 * An upper bound on the words won. A word is lost if the next `lives` guesses all miss it. At best
 * those guesses are this letter and the commonest others, and no word has two of them.
 */
function mostWon(letters: readonly LetterCount[], rank: number, lives: number): number {
  let won = letters[Math.max(rank, lives - 1)]?.count ?? 0;
  for (let other = 0; other < Math.min(lives - 1, letters.length); other++) {
    won += letters[other]!.count;
  }
  return won;
}

/**
 * A 53-bit hash of a position, which many orders of guesses can reach. It leaves out the tried
 * letters, since none of them tells the remaining words apart. A collision could cost a word, but
 * no more.
 */
function fingerprint(words: WordSet, lives: number): number {
  let high = Math.imul(lives, 0x2c1b3c6d);
  let low = words.length;
  for (const word of words) {
    high = Math.imul(high ^ (high >>> 15) ^ word, 0x9e3779b1);
    low = Math.imul((low ^ (low >>> 13)) + word, 0x85ebca6b);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}
