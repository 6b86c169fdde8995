import type { Board, Digits } from "./codes.js";

/** Measures the parts into which a guess splits a set of codes, 32 codes at a time. */
export interface Splitter {
  /** The length of a bit set, and so the work of one `partSize`. */
  readonly words: number;
  /** Puts a peg in the guess. The places after it must then be laid again, in order. */
  lay(place: number, colour: number): void;
  /** The pegs that were laid. */
  readonly guess: Digits;
  /** How many of the codes would give this reply. */
  partSize(blacks: number, matches: number): number;
}

/**
 * A peg scores a black against the codes with its colour in its place. If it is the guess's nth of
 * that colour, it scores a match against the codes that have n or more. Both are fixed bit sets, so
 * "exactly k blacks so far" and "exactly k matches so far" follow peg by peg. Guesses that start
 * alike share that work, and the last peg is only applied to the parts that are asked for.
 */
export function splitter(
  { secretLength, availablePegs }: Board,
  codes: readonly Digits[],
): Splitter {
  const words = Math.ceil(codes.length / 32);
  const last = secretLength - 1;
  const guess = codes[0]!.slice();

  const setAt = (colour: number, index: number): number => (colour * secretLength + index) * words;
  const inPlace = new Int32Array(setAt(availablePegs.length, 0));
  const moreThan = new Int32Array(inPlace.length);

  // Before each place's tallies comes an empty one for -1, which spares the loops a special case.
  const tallyAt = (laid: number, k: number): number => (laid * (secretLength + 2) + k + 1) * words;
  const blackTallies = new Int32Array(tallyAt(secretLength, -1));
  const matchTallies = new Int32Array(blackTallies.length);

  for (let index = 0; index < codes.length; index++) {
    const code = codes[index]!;
    const word = index >> 5;
    const bit = 1 << (index & 31);
    blackTallies[tallyAt(0, 0) + word]! |= bit;
    matchTallies[tallyAt(0, 0) + word]! |= bit;
    for (let place = 0; place <= last; place++) {
      inPlace[setAt(code[place]!, place) + word]! |= bit;
      moreThan[setAt(code[place]!, repeatsBefore(code, place)) + word]! |= bit;
    }
  }

  let blackSet = 0;
  let matchSet = 0;

  function lay(place: number, colour: number): void {
    guess[place] = colour;
    blackSet = setAt(colour, place);
    matchSet = setAt(colour, repeatsBefore(guess, place));
    if (place === last) return;
    for (let k = 0; k <= place + 1; k++) {
      const from = tallyAt(place, k);
      const to = tallyAt(place + 1, k);
      for (let word = 0; word < words; word++) {
        blackTallies[to + word] = step(blackTallies, from + word, words, inPlace[blackSet + word]!);
        matchTallies[to + word] = step(
          matchTallies,
          from + word,
          words,
          moreThan[matchSet + word]!,
        );
      }
    }
  }

  function partSize(blacks: number, matches: number): number {
    const blackTally = tallyAt(last, blacks);
    const matchTally = tallyAt(last, matches);
    let size = 0;
    for (let word = 0; word < words; word++) {
      size += countBits(
        step(blackTallies, blackTally + word, words, inPlace[blackSet + word]!) &
          step(matchTallies, matchTally + word, words, moreThan[matchSet + word]!),
      );
    }
    return size;
  }

  return { words, lay, guess, partSize };
}

/** The codes with k after a peg: those with k that it misses, and those with k − 1 that it hits. */
function step(tallies: Int32Array, at: number, words: number, hits: number): number {
  return (tallies[at]! & ~hits) | (tallies[at - words]! & hits);
}

function repeatsBefore(code: Digits, place: number): number {
  let repeats = 0;
  for (let earlier = 0; earlier < place; earlier++)
    repeats += Number(code[earlier] === code[place]);
  return repeats;
}

/** Adds neighbouring bits, then pairs, then nibbles; the product sums the four bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
