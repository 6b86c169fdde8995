import { sum } from "turnwise/base";
import type { Jug } from "../puzzle.js";
import { pourTable } from "./pours.js";
import { extended, MOST_CHILDREN, type StateStore } from "./store.js";

/** Keys, amounts and their sums then all stay within 32-bit arithmetic. */
const MOST_KEYS = 2 ** 30;

/** Scratch space for `expand`: keys, and for each its parent's place in the batch above its arrival. */
const children = new Int32Array(MOST_CHILDREN);
const ways = new Int32Array(MOST_CHILDREN);

/**
 * The fast store, for small numbers. A state is one mixed-radix key with a digit for each jug but
 * the largest, which holds whatever water is left. A pour is then one multiplication, and "seen"
 * is one bit. Gives `undefined` where the bitmap would take more than `maxBytes`.
 */
export function bitmapStore(jugs: readonly Jug[], maxBytes: number): StateStore | undefined {
  const water = sum(jugs.map(({ amount }) => amount));
  if (water >= MOST_KEYS) return undefined;
  // Room for more than all the water is never used, so leaving it out changes no pour.
  const capacities = Int32Array.from(jugs, ({ capacity }) => Math.min(capacity, water));
  const largest = capacities.indexOf(Math.max(...capacities));
  const { weights, keyCount } = placeValues(capacities, largest);
  if (keyCount > Math.min(MOST_KEYS, maxBytes * 8)) return undefined;

  const jugCount = jugs.length;
  const { starts, pours, steps } = pourTable(capacities, weights);
  const amounts = new Int32Array(jugCount);
  const seen = new Int32Array(Math.ceil(keyCount / 32));
  const start = jugs.reduce((key, { amount }, jug) => key + amount * weights[jug]!, 0);
  seen[start >> 5] = 1 << start;
  let keys = Int32Array.of(start);
  let arrivals = Uint16Array.of(0);
  let size = 1;

  function read(state: number): Int32Array {
    let digits = keys[state]!;
    let left = water;
    for (let jug = 0; jug < jugCount; jug++) {
      if (jug === largest) continue;
      const radix = capacities[jug]! + 1;
      const higher = (digits / radix) | 0;
      amounts[jug] = digits - higher * radix;
      left -= amounts[jug]!;
      digits = higher;
    }
    amounts[largest] = left;
    return amounts;
  }

  /**
   * Most of the time goes to fetching bits from memory. No branch depends on them, so the processor
   * fetches many at once: each child is written down, and the count moves on only if it is new.
   */
  function expand(first: number, end: number, parents: Int32Array): number {
    let [unseen, tried] = [0, 0];
    for (let state = first; state < end; state++) {
      read(state);
      const key = keys[state]!;
      const [begin, stop] = [starts[arrivals[state]!]!, starts[arrivals[state]! + 1]!];
      tried += stop - begin;
      for (let index = begin; index < stop; index++) {
        const pour = pours[index]!;
        const to = (pour >> 16) & 255;
        const room = (capacities[to]! - amounts[to]!) | 0;
        const excess = (amounts[pour >> 24]! - room) | 0;
        const litres = (room + (excess & (excess >> 31))) | 0;
        const child = (key + Math.imul(litres, steps[index]!)) | 0;
        children[unseen] = child;
        ways[unseen] = ((state - first) << 16) | (pour & 0xffff) | (excess >>> 31);
        // A shift takes its count modulo 32.
        unseen = (unseen + ((~seen[child >> 5]! >>> child) & 1)) | 0;
      }
    }

    // A child may have come twice among those.
    const [allKeys, allArrivals, known] = [keys, arrivals, size];
    let added = 0;
    for (let index = 0; index < unseen; index++) {
      const child = children[index]!;
      const bits = seen[child >> 5]!;
      seen[child >> 5] = bits | (1 << child);
      allKeys[known + added] = child;
      allArrivals[known + added] = ways[index]!;
      parents[added] = first + (ways[index]! >> 16);
      added = (added + ((~bits >>> child) & 1)) | 0;
    }
    size += added;
    return tried;
  }

  return {
    size: () => size,
    bytesFor: (room) =>
      seen.byteLength + room * (keys.BYTES_PER_ELEMENT + arrivals.BYTES_PER_ELEMENT),
    grow(room) {
      keys = extended(keys, new Int32Array(room));
      arrivals = extended(arrivals, new Uint16Array(room));
    },
    read,
    expand,
  };
}

/** What a litre in each jug adds to a key, and how many keys there are. */
function placeValues(
  capacities: Int32Array,
  omitted: number,
): { weights: Int32Array; keyCount: number } {
  const weights = new Int32Array(capacities.length);
  let keyCount = 1;
  for (const [jug, capacity] of capacities.entries()) {
    if (jug === omitted) continue;
    weights[jug] = keyCount;
    keyCount *= capacity + 1;
  }
  return { weights, keyCount };
}
