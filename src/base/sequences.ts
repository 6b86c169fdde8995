/** The first items of a sequence that may be endless. */
export function take<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = [];
  if (most <= 0) return taken;
  for (const item of items) {
    if (taken.push(item) >= most) break;
  }
  return taken;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  // `Array.from` takes ten times as long, and solvers call this in their inner loops.
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/** `Array.prototype.map` for a sequence that may be endless. Node 20 has no iterator helpers. */
export function* map<From, To>(items: Iterable<From>, change: (item: From) => To): Iterable<To> {
  for (const item of items) yield change(item);
}

/** Whole numbers from `least` up that are below `value`: the smallest, then ever nearer to it. */
export function* smallerThan(value: number, least: number = 0): Iterable<number> {
  for (let gap = value - least; gap >= 1; gap = Math.floor(gap / 2)) yield value - gap;
}

/** Every choice of `size` items, in their order. */
export function* choices<Item>(items: readonly Item[], size: number): Iterable<Item[]> {
  if (size === 0) yield [];
  else {
    for (let first = 0; first + size <= items.length; first++)
      for (const rest of choices(items.slice(first + 1), size - 1)) yield [items[first]!, ...rest];
  }
}

/** The first of each kind, in order. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** The first of each sequence, then the second of each, and so on. */
export function* byTurns<Item>(sequences: readonly Iterable<Item>[]): Iterable<Item> {
  const waiting = sequences.map((sequence) => sequence[Symbol.iterator]());
  for (let turn = waiting.shift(); turn !== undefined; turn = waiting.shift()) {
    const next = turn.next();
    if (next.done) continue;
    yield next.value;
    waiting.push(turn);
  }
}

/** The total of some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
