// Every guess, in two steps: a colouring is some sorted pegs, and its orders are the guesses.
import { range } from "turnwise/base";
import type { Digits } from "../codes.js";
import { type Batches, batchesOf } from "../kernel/batches.js";
import { mayFollow, type Representatives } from "../symmetry.js";

/** A page holds so many guesses at most: enough for the 12,870 orders of 8 pegs each of two colours. */
export const MOST_GUESSES = 2 ** 14;
/** What is too long to remember comes in small pages, since a search may need only the first. */
const PAGE = 2 ** 9;
const MOST_REMEMBERED_BYTES = 2 ** 24;
const ENTRY_BYTES = 400;

const remembered = new Map<string | number, readonly Batches[]>();
let rememberedBytes = 0;

/** The colourings that need be tried, lowest first. */
export function colourings(kept: Representatives, places: number): Iterable<Batches> {
  const key = `${places} ${kept.awaits.join()} ${kept.distinct}`;
  const known = remembered.get(key);
  if (known !== undefined) return known;
  const all = extensions([], new Int32Array(kept.awaits.length), kept, places);
  const colours = kept.awaits.length - (kept.distinct ? 0 : Math.max(0, kept.dead.length - 1));
  const most = range(places).reduce((count, peg) => (count * (colours + peg)) / (peg + 1), 1);
  return most > MOST_GUESSES ? pages(all) : remember(key, all);
}

/**
 * The orders of a colouring, lowest first. A peg is given by the place at which its colour first comes
 * in the colouring, so 1 1 2 and 4 4 7 have the same orders.
 */
export function orders(colouring: Digits, keep?: (order: Digits) => boolean): Iterable<Batches> {
  let key = 1;
  for (let place = 1; place < colouring.length; place++) {
    key = 2 * key + Number(colouring[place] === colouring[place - 1]);
  }
  const known = keep ? undefined : remembered.get(key);
  if (known !== undefined) return known;
  const pegs = colouring.map((colour) => colouring.indexOf(colour));
  const count = pegs.reduce((ways, first, place) => (ways * (place + 1)) / (place + 1 - first), 1);
  return keep || count > MOST_GUESSES
    ? pages(permutations(pegs), keep)
    : remember(key, permutations(pegs));
}

function remember(key: string | number, guesses: Iterable<Digits>): readonly Batches[] {
  if (rememberedBytes > MOST_REMEMBERED_BYTES) {
    remembered.clear();
    rememberedBytes = 0;
  }
  const page = batchesOf([...guesses]);
  remembered.set(key, [page]);
  rememberedBytes += ENTRY_BYTES + page.length;
  return [page];
}

/** A page may be empty, so that its reader can stop in a long run of guesses that are not kept. */
function* pages(guesses: Iterable<Digits>, keep?: (guess: Digits) => boolean): Iterable<Batches> {
  let page: Digits[] = [];
  let seen = 0;
  for (const guess of guesses) {
    if (keep?.(guess) ?? true) page.push(guess);
    if (++seen % PAGE > 0) continue;
    yield batchesOf(page);
    page = [];
  }
  yield batchesOf(page);
}

function* extensions(
  pegs: Digits,
  stock: Int32Array,
  kept: Representatives,
  places: number,
): Iterable<Digits> {
  for (let colour = pegs.at(-1) ?? 0; colour < stock.length; colour++) {
    if (!mayFollow(kept, stock, colour)) continue;
    const longer = [...pegs, colour];
    stock[colour]!++;
    if (longer.length === places) yield longer;
    else yield* extensions(longer, stock, kept, places);
    stock[colour]!--;
  }
}

/** From sorted pegs, each next higher order. */
function* permutations(pegs: number[]): Iterable<Digits> {
  for (;;) {
    yield pegs.slice();
    let pivot = pegs.length - 2;
    while (pivot >= 0 && pegs[pivot]! >= pegs[pivot + 1]!) pivot--;
    if (pivot < 0) return;
    let higher = pegs.length - 1;
    while (pegs[higher]! <= pegs[pivot]!) higher--;
    swap(pegs, pivot, higher);
    for (let low = pivot + 1, high = pegs.length - 1; low < high;) swap(pegs, low++, high--);
  }
}

function swap(pegs: number[], one: number, other: number): void {
  const peg = pegs[one]!;
  pegs[one] = pegs[other]!;
  pegs[other] = peg;
}
