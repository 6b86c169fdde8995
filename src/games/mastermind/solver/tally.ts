import type { CodeSpace, Digits } from "./codes.js";

const NO_PEG = -1;
/** With bit sets this short, working out every score at once is quicker than coming back for each. */
const FEW_WORDS = 8;

/**
 * Scores a guess against a set of codes, 32 codes at a time, in either blacks or matches.
 *
 * A peg scores a black against the codes with its colour in its place. If it is the guess's nth of
 * that colour, it scores a match against the codes that have n or more. Both are fixed bit sets, so
 * "the codes that give k so far" follows peg by peg, and guesses that start alike share that work.
 * Each k is worked out when it is asked for, since most guesses are ruled out by 0 or 1 blacks.
 */
export interface Tally {
  readonly places: number;
  /** The length of a bit set. */
  readonly words: number;
  /** For each colour and each rank, the codes against which such a peg scores. */
  readonly hits: Int32Array;
  /** For each number of pegs laid and each k, the codes against which those score k. */
  readonly scores: Int32Array;
  /** For each place, the row of `hits` of the peg that is laid there, or `NO_PEG`. */
  readonly pegs: Int32Array;
  /** For each number of pegs laid, how many of its `scores` are worked out, from k = 0 up. */
  readonly ready: Int32Array;
}

/** What a peg must share with one of the code's, besides its colour, to score. */
type Rank = (code: Digits, place: number) => number;

export const blackRank: Rank = (_, place) => place;

export const matchRank: Rank = (code, place) => {
  let repeats = 0;
  for (let earlier = 0; earlier < place; earlier++)
    repeats += Number(code[earlier] === code[place]);
  return repeats;
};

export function openTally(board: CodeSpace, codes: readonly Digits[], rank: Rank): Tally {
  const places = board.secretLength;
  const words = Math.ceil(codes.length / 32);
  const hits = new Int32Array(words * places * board.availablePegs.length);
  const scores = new Int32Array(words * (places + 1) ** 2);
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index]!;
    const word = index >> 5;
    const bit = 1 << (index & 31);
    scores[word]! |= bit;
    for (let place = 0; place < places; place++) {
      hits[(code[place]! * places + rank(code, place)) * words + word]! |= bit;
    }
  }
  const pegs = new Int32Array(places + 1).fill(NO_PEG);
  return { places, words, hits, scores, pegs, ready: new Int32Array(places + 1) };
}

/** Lays a peg after the first `laid`, in place of any that came later. */
export function lay(
  { places, pegs, ready }: Tally,
  laid: number,
  colour: number,
  rank: number,
): void {
  pegs[laid] = colour * places + rank;
  pegs[laid + 1] = NO_PEG;
  ready[laid + 1] = 0;
}

/** Works out the scores of the whole guess, from 0 up to `wanted` at least. */
function workOut({ places, words, hits, scores, pegs, ready }: Tally, wanted: number): void {
  const most = words <= FEW_WORDS ? places : wanted;
  const row = (places + 1) * words;
  for (let laid = 1; laid <= places; laid++) {
    const first = ready[laid]!;
    const last = Math.min(most, laid);
    if (first > last) continue;
    const peg = pegs[laid - 1]! * words;
    for (let word = 0; word < words; word++) {
      const hit = hits[peg + word]!;
      // The codes with k are those that had k and are missed, and those with one less that are hit.
      let at = (laid - 1) * row + first * words + word;
      let promoted = first === 0 ? 0 : scores[at - words]! & hit;
      for (let k = first; k <= last; k++, at += words) {
        const had = scores[at]!;
        scores[at + row] = (had & ~hit) | promoted;
        promoted = had & hit;
      }
    }
    ready[laid] = last + 1;
  }
}

/** Lays a whole code, from the first peg that is not there already. */
export function layCode(tally: Tally, code: Digits, rankOf: Rank): void {
  for (let place = 0; place < code.length; place++) {
    const rank = rankOf(code, place);
    if (tally.pegs[place] !== code[place]! * tally.places + rank)
      lay(tally, place, code[place]!, rank);
  }
}

/** Once all pegs are laid: how many codes give `k` in one tally and `otherK` in the other. */
export function countBoth(one: Tally, k: number, other: Tally, otherK: number): number {
  const { places, words } = one;
  if (one.ready[places]! <= k) workOut(one, k);
  if (other.ready[places]! <= otherK) workOut(other, otherK);
  const at = (places * (places + 1) + k) * words;
  const otherAt = (places * (places + 1) + otherK) * words;
  let count = 0;
  for (let word = 0; word < words; word++) {
    count += countBits(one.scores[at + word]! & other.scores[otherAt + word]!);
  }
  return count;
}

/** Adds neighbouring bits, then pairs, then nibbles; the product sums the four bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
