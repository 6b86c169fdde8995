import type { Jug, Puzzle } from "../puzzle.js";
import { extended, type StateStore } from "./store.js";

type Amounts = Uint8Array | Uint32Array | Float64Array;

/** A slot is a hash and a state's number plus 1, or two zeros. Half of the slots stay empty. */
const WORDS_PER_SLOT = 2;
const SLOTS_PER_STATE = 2;

/**
 * The store for any puzzle. A state is a row of amounts, found through a hash table. Amounts of
 * different jugs are never added up, so no number passes the largest capacity, and all are exact.
 */
export function hashStore(
  jugs: readonly Jug[],
  { tap, drain }: Pick<Puzzle, "tap" | "drain"> = {},
): StateStore {
  const jugCount = jugs.length;
  const capacities = Float64Array.from(jugs, ({ capacity }) => capacity);
  const amounts = Float64Array.from(jugs, ({ amount }) => amount);
  const Rows = narrowestFor(Math.max(...capacities));
  let rows = new Rows(jugCount);
  let table: Int32Array = new Int32Array(SLOTS_PER_STATE * WORDS_PER_SLOT);
  let size = 0;
  add(hashOf(amounts));

  function read(state: number): Float64Array {
    for (let jug = 0; jug < jugCount; jug++) amounts[jug] = rows[state * jugCount + jug]!;
    return amounts;
  }

  function isCurrent(state: number): boolean {
    for (let jug = 0; jug < jugCount; jug++) {
      if (rows[state * jugCount + jug] !== amounts[jug]) return false;
    }
    return true;
  }

  /** Stores `amounts`, unless it is there. */
  function add(hash: number): void {
    let slot = firstSlot(table, hash);
    for (; table[slot + 1] !== 0; slot = nextSlot(table, slot)) {
      if (table[slot] === hash && isCurrent(table[slot + 1]! - 1)) return;
    }
    for (let jug = 0; jug < jugCount; jug++) rows[size * jugCount + jug] = amounts[jug]!;
    table[slot] = hash;
    table[slot + 1] = ++size;
  }

  function expand(first: number, end: number, parents: Int32Array): number {
    const known = size;
    let pours = 0;
    for (let state = first; state < end; state++) {
      const before = size;
      pours += addChildren(state);
      for (let child = before; child < size; child++) parents[child - known] = state;
    }
    return pours;
  }

  function addChildren(state: number): number {
    const hash = hashOf(read(state));
    let pours = 0;
    for (let from = 0; from < jugCount; from++) {
      const source = amounts[from]!;
      if (source === 0) continue;
      pours += jugCount;
      for (let to = 0; to < jugCount; to++) {
        const target = amounts[to]!;
        const litres = Math.min(source, capacities[to]! - target);
        if (litres === 0 || to === from) continue;
        amounts[from] = source - litres;
        amounts[to] = target + litres;
        const lost = scramble(from, source) ^ scramble(from, source - litres);
        const gained = scramble(to, target) ^ scramble(to, target + litres);
        add(hash ^ lost ^ gained);
        amounts[from] = source;
        amounts[to] = target;
      }
    }
    if (tap) for (let jug = 0; jug < jugCount; jug++, pours++) addWith(jug, capacities[jug]!, hash);
    if (drain) for (let jug = 0; jug < jugCount; jug++, pours++) addWith(jug, 0, hash);
    return pours;
  }

  /** Stores `amounts`, whose hash is given, with one jug's amount changed. */
  function addWith(jug: number, amount: number, hash: number): void {
    const held = amounts[jug]!;
    amounts[jug] = amount;
    add(hash ^ scramble(jug, held) ^ scramble(jug, amount));
    amounts[jug] = held;
  }

  const rowBytes = jugCount * Rows.BYTES_PER_ELEMENT;
  const slotBytes = WORDS_PER_SLOT * table.BYTES_PER_ELEMENT;
  return {
    size: () => size,
    bytesFor: (room) => room * (rowBytes + SLOTS_PER_STATE * slotBytes),
    grow(room) {
      rows = extended(rows, new Rows(room * jugCount));
      table = rehashed(table, new Int32Array(room * SLOTS_PER_STATE * WORDS_PER_SLOT));
    },
    read,
    expand,
  };
}

function narrowestFor(most: number): { new (length: number): Amounts; BYTES_PER_ELEMENT: number } {
  if (most < 2 ** 8) return Uint8Array;
  return most < 2 ** 32 ? Uint32Array : Float64Array;
}

/** An exclusive or over the jugs, so that a pour updates it from its own two jugs alone. */
function hashOf(amounts: Float64Array): number {
  let hash = 0;
  for (let jug = 0; jug < amounts.length; jug++) hash ^= scramble(jug, amounts[jug]!);
  return hash;
}

/** 32 bits that depend on the jug, and on all 53 of its amount. */
function scramble(jug: number, amount: number): number {
  const high = Math.imul(amount / 2 ** 32, 0x2c1b3c6d);
  let bits = Math.imul(amount ^ high ^ Math.imul(jug + 1, 0x9e3779b9), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function rehashed(table: Int32Array, larger: Int32Array): Int32Array {
  for (let old = 0; old < table.length; old += WORDS_PER_SLOT) {
    if (table[old + 1] === 0) continue;
    let slot = firstSlot(larger, table[old]!);
    while (larger[slot + 1] !== 0) slot = nextSlot(larger, slot);
    larger[slot] = table[old]!;
    larger[slot + 1] = table[old + 1]!;
  }
  return larger;
}

function firstSlot(table: Int32Array, hash: number): number {
  return hash & (table.length - WORDS_PER_SLOT);
}

function nextSlot(table: Int32Array, slot: number): number {
  return (slot + WORDS_PER_SLOT) & (table.length - 1);
}
