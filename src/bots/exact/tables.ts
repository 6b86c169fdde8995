// Typed arrays take a fraction of the memory of objects, and their size is known, so a limit can be kept.
import type { Digest } from "../digest.js";
import type { Budget } from "./budget.js";

const FIRST_LENGTH = 256;

/** A list of numbers that grows within a budget. `items` is replaced as it does. */
export interface Column<Items extends Int32Array | Float64Array> {
  items: Items;
  length: number;
  push(item: number): void;
}

export function column<Items extends Int32Array | Float64Array>(
  Kind: new (length: number) => Items,
  budget: Budget,
): Column<Items> {
  return {
    items: new Kind(FIRST_LENGTH),
    length: 0,
    push(item) {
      if (this.length === this.items.length) {
        const { byteLength } = this.items;
        budget.addBytes(2 * byteLength);
        const longer = new Kind(2 * this.length);
        longer.set(this.items);
        this.items = longer;
        budget.addBytes(-byteLength);
      }
      this.items[this.length++] = item;
    },
  };
}

/** Numbers positions from 0, in the order that they are added. */
export interface PositionTable {
  /** The position's number, or -1. */
  find(position: Digest): number;
  /** Gives a new position its number. */
  add(position: Digest): number;
}

/** A slot has both halves of a digest, and then the position's number plus one. */
const SLOT = 3;
const FULLEST = 0.7;

export function positionTable(budget: Budget): PositionTable {
  let slots = new Int32Array(SLOT * FIRST_LENGTH);
  let [mask, size] = [FIRST_LENGTH - 1, 0];

  /** Where the position is, or else the free slot where it belongs. */
  function slotOf(high: number, low: number): number {
    for (let index = low & mask; ; index = (index + 1) & mask) {
      const at = SLOT * index;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  function put(high: number, low: number, entry: number): void {
    const at = slotOf(high, low);
    slots[at] = high;
    slots[at + 1] = low;
    slots[at + 2] = entry;
  }

  function grow(): void {
    const old = slots;
    budget.addBytes(2 * old.byteLength);
    slots = new Int32Array(2 * old.length);
    mask = 2 * mask + 1;
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== 0) put(old[at]!, old[at + 1]!, old[at + 2]!);
    budget.addBytes(-old.byteLength);
  }

  return {
    find: ({ high, low }) => slots[slotOf(high, low) + 2]! - 1,
    add({ high, low }) {
      budget.addState();
      if (size > FULLEST * mask) grow();
      put(high, low, ++size);
      return size - 1;
    },
  };
}
