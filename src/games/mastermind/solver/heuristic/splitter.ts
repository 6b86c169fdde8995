import { range } from "turnwise/base";
import { type Digits, listReplies, replyTo } from "../codes.js";
import { type Batches, LANES, readGuess } from "../kernel/batches.js";

/**
 * Splits a set of codes into parts, for every guess in the batch at `start`. It gives a bit for each
 * lane that may have no reply with more than `most` codes. If that is 0, `sizes` may be unfinished.
 */
type Split = (start: number, most: number) => number;

export interface Splitter {
  /** How many codes it can take. */
  readonly room: number;
  /** The work of one split of so many codes, in a meter's units. */
  workFor(codes: number): number;
  useCodes(codes: readonly Digits[]): void;
  /** What the last split found. The size of a part is at `part * LANES + lane`. */
  readonly sizes: Int32Array;
  useGuesses(page: Batches): void;
  /** The parts are the replies to those guesses. */
  byReply(start: number): void;
  /** The parts are the numbers of matches, which are the same for all orders of a guess. */
  readonly byMatches: Split;
  /** Takes orders of the guess that had this lane in the last `byMatches`. */
  useOrders(page: Batches, colouring: Digits, lane: number): void;
  /** The parts are the replies to those orders. */
  readonly byOrders: Split;
}

/** What the vector kernels do, one guess and one code at a time. */
export function plainSplitter(places: number): Splitter {
  const replies = listReplies(places);
  const sizes = new Int32Array(replies.length * LANES);
  const guess = range(places);
  let codes: readonly Digits[] = [];
  let guesses: Batches;
  let orders: { readonly page: Batches; readonly colouring: Digits };

  function split(
    page: Batches,
    start: number,
    partOf: (reply: number) => number,
    colouring?: Digits,
  ): number {
    sizes.fill(0);
    for (let lane = 0; lane < LANES; lane++) {
      readGuess(page, start, lane, guess);
      const pegs = colouring ? guess.map((place) => colouring[place]!) : guess;
      for (const code of codes) sizes[partOf(replyTo(pegs, code)) * LANES + lane]!++;
    }
    return 2 ** LANES - 1;
  }

  return {
    room: Infinity,
    sizes,
    workFor: (count) => (count + 4) * LANES * places,
    useCodes: (given) => void (codes = given),
    useGuesses: (page) => void (guesses = page),
    useOrders: (page, colouring) => void (orders = { page, colouring }),
    byReply: (start) => void split(guesses, start, (reply) => reply),
    byMatches: (start) => split(guesses, start, (reply) => replies[reply]!.matches),
    byOrders: (start) => split(orders.page, start, (reply) => reply, orders.colouring),
  };
}
