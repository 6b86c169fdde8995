import { range } from "turnwise/base";
import { isShown, type LetterRules } from "../letters.js";
import type { Spelling } from "./spelling.js";

/** Words, by their places in the list that a lexicon was made of. In rising order. */
export type WordSet = readonly number[];

/** A letter, by its place in the lexicon's alphabet, and how many of some words have it. */
export interface LetterCount {
  readonly letter: number;
  readonly count: number;
}

/** Words of one shape as numbers, whatever their script and length, and what a search asks of them. */
export interface Lexicon {
  /** In the order of their code units, which breaks ties. */
  readonly alphabet: readonly string[];
  readonly all: WordSet;
  /** The mean number of different letters in a word: the work of looking at one. */
  readonly lettersPerWord: number;
  /**
   * The letters that are in most words, best first. It skips those in no word, or flagged in
   * `tried`.
   */
  commonest(words: WordSet, tried: Uint8Array, most: number): LetterCount[];
  /** The words that lack the letter, which may be none, and the rest by where they have it. */
  split(words: WordSet, letter: number): { readonly missed: WordSet; readonly hits: WordSet[] };
}

export function lexiconOf(spellings: readonly Spelling[], rules?: LetterRules): Lexicon {
  const { alphabet, starts, letters, replies, replyCount } = encode(spellings, rules);
  // Both are all zero between calls. A call clears only what it used, as an alphabet can be large.
  const counts = new Int32Array(alphabet.length);
  const partNumbers = new Int32Array(replyCount);

  function commonest(words: WordSet, tried: Uint8Array, most: number): LetterCount[] {
    const present: number[] = [];
    for (const word of words) {
      for (let entry = starts[word]!; entry < starts[word + 1]!; entry++) {
        if (counts[letters[entry]!]!++ === 0) present.push(letters[entry]!);
      }
    }
    const best: LetterCount[] = [];
    for (const letter of present) {
      if (tried[letter] === 0) rank(best, letter, counts[letter]!, most);
      counts[letter] = 0;
    }
    return best;
  }

  function split(words: WordSet, letter: number): { missed: WordSet; hits: WordSet[] } {
    const missed: number[] = [];
    const hits: number[][] = [];
    for (const word of words) {
      const reply = replyTo(letter, word);
      if (reply === undefined) missed.push(word);
      else if (partNumbers[reply] === 0) partNumbers[reply] = hits.push([word]);
      else hits[partNumbers[reply]! - 1]!.push(word);
    }
    for (const part of hits) partNumbers[replyTo(letter, part[0]!)!] = 0;
    return { missed, hits };
  }

  function replyTo(letter: number, word: number): number | undefined {
    for (let entry = starts[word]!; entry < starts[word + 1]!; entry++) {
      if (letters[entry] === letter) return replies[entry];
    }
    return undefined;
  }

  const lettersPerWord = letters.length / spellings.length;
  return { alphabet, all: range(spellings.length), lettersPerWord, commonest, split };
}

/** Where a word or a pattern has a letter: the reply to guessing it. It is empty for a miss. */
export function placesOf(letter: string, spelling: Spelling): string {
  let places = "";
  for (let at = spelling.indexOf(letter); at !== -1; at = spelling.indexOf(letter, at + 1)) {
    places += String.fromCharCode(at);
  }
  return places;
}

/** A word has one entry for each of its different letters, from its start up to the next word's. */
interface Entries {
  readonly alphabet: readonly string[];
  readonly starts: Int32Array;
  readonly letters: Int32Array;
  /** Equal numbers stand for equal places. */
  readonly replies: Int32Array;
  readonly replyCount: number;
}

function encode(spellings: readonly Spelling[], rules?: LetterRules): Entries {
  const characters = new Set<string>();
  for (const spelling of spellings) for (const character of spelling) characters.add(character);
  const alphabet = [...characters].filter((character) => !isShown(character, rules)).toSorted();
  const letterNumbers = new Map(alphabet.map((letter, number) => [letter, number]));
  const replyNumbers = new Map<string, number>();
  const starts = [0];
  const letters: number[] = [];
  const replies: number[] = [];
  for (const spelling of spellings) {
    for (const [place, letter] of spelling.entries()) {
      const number = letterNumbers.get(letter);
      if (number === undefined || spelling.indexOf(letter) < place) continue;
      const places = placesOf(letter, spelling);
      if (!replyNumbers.has(places)) replyNumbers.set(places, replyNumbers.size);
      letters.push(number);
      replies.push(replyNumbers.get(places)!);
    }
    starts.push(letters.length);
  }
  return {
    alphabet,
    starts: new Int32Array(starts),
    letters: new Int32Array(letters),
    replies: new Int32Array(replies),
    replyCount: replyNumbers.size,
  };
}

/** Puts a letter in its place among the best, and keeps only the first `most`. */
function rank(best: LetterCount[], letter: number, count: number, most: number): void {
  let place = best.length;
  for (; place > 0; place--) {
    const above = best[place - 1]!;
    if (above.count > count || (above.count === count && above.letter < letter)) break;
    if (place < most) best[place] = above;
  }
  if (place < most) best[place] = { letter, count };
}
