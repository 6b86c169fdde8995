import { sum } from "turnwise/base";
import type { Jug } from "../puzzle.js";
import { extended, type StateStore } from "./store.js";

/** Keys, amounts and their sums then all stay within 32-bit arithmetic. */
const MOST_KEYS = 2 ** 30;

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
  const amounts = new Int32Array(jugCount);
  const seen = new Int32Array(Math.ceil(keyCount / 32));
  const start = jugs.reduce((key, { amount }, jug) => key + amount * weights[jug]!, 0);
  seen[start >> 5] = 1 << start;
  let keys = Int32Array.of(start);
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

  function expand(state: number): number {
    read(state);
    const key = keys[state]!;
    let pours = 0;
    for (let from = 0; from < jugCount; from++) {
      const held = amounts[from]!;
      if (held === 0) continue;
      const weight = weights[from]!;
      pours += jugCount;
      // A pour into itself or into a full jug leads back to `key`: cheaper to try than to test for.
      for (let to = 0; to < jugCount; to++) {
        const litres = lesser(held, capacities[to]! - amounts[to]!);
        const next = (key + Math.imul(litres, weights[to]! - weight)) | 0;
        // A shift takes its count modulo 32.
        if ((seen[next >> 5]! & (1 << next)) !== 0) continue;
        seen[next >> 5]! |= 1 << next;
        keys[size++] = next;
      }
    }
    return pours;
  }

  return {
    size: () => size,
    bytesFor: (room) => seen.byteLength + room * keys.BYTES_PER_ELEMENT,
    grow(room) {
      keys = extended(keys, new Int32Array(room));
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

/** `Math.min` without a branch: the processor would guess that one wrong half of the time. */
function lesser(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (b + (excess & (excess >> 31))) | 0;
}
