import type { Lexicon, LetterCount, WordSet } from "./lexicon.js";
import { isSureWin, type WordPosition, triedFlags } from "./position.js";

/** What a call costs besides its words, in the same unit: one letter of one word looked at. */
const CALL_WORK = 50;
/** The deepest search, which protects the stack. Only a huge alphabet allows so many guesses. */
const DEEPEST = 500;

/** Pays for work, and says whether the budget covered it. Once it is false, it stays false. */
export type Spend = (work: number) => boolean;

/** What a way of playing costs, summed over the words. */
export interface Cost {
  readonly lost: number;
  /** Up to the end of each match, won or lost. It is 0 unless the search counts misses. */
  readonly misses: number;
}

/** What a search tries, and what it aims for. */
export interface Scope {
  /** How many of the commonest letters to try at each guess. */
  readonly width: number;
  /** Whether fewer misses decide between lines that lose equally many words. That is far slower. */
  readonly countsMisses?: boolean;
}

/** A search from one position. Its answers mean nothing once `Spend` has refused. */
export interface LetterSearch {
  /** The cost of best play. */
  cost(): Cost;
  /** The same, if this letter comes first. */
  costAfter(letter: number): Cost;
  /** The letter to guess in a position on the way of best play. */
  letterFor(position: WordPosition): number;
}

interface CacheEntry {
  /** A lower bound, unless `rank` is there. */
  readonly price: number;
  /** The best letter's place among the commonest. */
  readonly rank?: number;
}

/**
 * Branch and bound. A price is a cost as one number, in which a lost word outweighs all misses.
 * `bound` is the price that a line must stay under to matter: a result below it is exact, and any
 * other is only a lower bound.
 */
export function searchFrom(
  lexicon: Lexicon,
  root: WordPosition,
  { width, countsMisses }: Scope,
  spend: Spend,
): LetterSearch {
  const perMiss = countsMisses ? 1 : 0;
  const perLoss = perMiss * root.words.length * Math.min(root.lives, DEEPEST) + 1;
  const cache = new Map<number, CacheEntry>();
  const tried = triedFlags(lexicon, root);
  let depth = 0;

  function price(words: WordSet, allLives: number, bound: number): number {
    if (allLives === 0) return words.length * perLoss;
    if (countsMisses ? words.length <= 1 : isSureWin(words, allLives)) return 0;
    const lives = usefulLives(words, allLives);
    const key = fingerprint(words, lives);
    const known = cache.get(key);
    if (known && (known.rank !== undefined || known.price >= bound)) return known.price;

    const letters = lexicon.commonest(words, tried, Math.max(width, lives));
    if (!spend(workOn(words) + letters.length ** 2)) return words.length * perLoss;
    // A letter that every word has cannot cost a life, so no other can be better.
    if (letters[0]!.count === words.length)
      return priceAfter(letters[0]!.letter, words, lives, bound);

    let lowest = Infinity;
    let best: number | undefined;
    for (let rank = 0; rank < Math.min(width, letters.length); rank++) {
      const toBeat = Math.min(bound, lowest);
      let least = Math.max(0, words.length - mostWon(letters, rank, lives)) * perLoss;
      if (countsMisses) least += fewestMisses(words.length, letters, rank, lives);
      if (least < toBeat) least = priceAfter(letters[rank]!.letter, words, lives, toBeat);
      if (least < toBeat) best = rank;
      lowest = Math.min(lowest, least);
    }
    cache.set(key, { price: lowest, rank: best });
    return lowest;
  }

  function priceAfter(letter: number, words: WordSet, lives: number, bound: number): number {
    if (!spend(depth < DEEPEST ? workOn(words) : Infinity)) return words.length * perLoss;
    const { missed, hits } = lexicon.split(words, letter);
    tried[letter] = 1;
    depth++;
    // Most words are lost after a miss, so that part is the likeliest to reach the bound alone.
    let sum = missed.length * perMiss;
    sum += price(missed, lives - 1, bound - sum);
    for (let part = 0; part < hits.length && sum < bound; part++) {
      sum += price(hits[part]!, lives, bound - sum);
    }
    depth--;
    tried[letter] = 0;
    return sum;
  }

  function workOn(words: WordSet): number {
    return CALL_WORK + words.length * lexicon.lettersPerWord;
  }

  function letterFor(position: WordPosition): number {
    const { words, lives } = position;
    const rank = cache.get(fingerprint(words, usefulLives(words, lives)))?.rank ?? 0;
    const letters = lexicon.commonest(words, triedFlags(lexicon, position), rank + 1);
    return (letters[0]!.count === words.length ? letters[0]! : letters.at(-1)!).letter;
  }

  const costOf = (sum: number): Cost => ({
    lost: Math.floor(sum / perLoss),
    misses: sum % perLoss,
  });

  return {
    cost: () => costOf(price(root.words, root.lives, Infinity)),
    costAfter: (letter) => costOf(priceAfter(letter, root.words, root.lives, Infinity)),
    letterFor,
  };
}

/** Lives beyond a sure win change nothing, so such positions can share their place in the cache. */
function usefulLives(words: WordSet, lives: number): number {
  return Math.min(lives, words.length);
}

/**
 * A lower bound on the misses: those of the words that no guess has hit yet. At best this letter is
 * followed by the commonest others, and no word has two of them.
 */
function fewestMisses(
  words: number,
  letters: readonly LetterCount[],
  rank: number,
  lives: number,
): number {
  let unhit = words - letters[rank]!.count;
  let misses = 0;
  for (let guess = 0; guess < lives && unhit > 0; guess++) {
    misses += unhit;
    unhit -= letters[guess < rank ? guess : guess + 1]?.count ?? unhit;
  }
  return misses;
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
