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
  return Array.from({ length }, (_, index) => index);
}

/** `Array.prototype.map` for a sequence that may be endless. Node 20 has no iterator helpers. */
export function* map<From, To>(items: Iterable<From>, change: (item: From) => To): Iterable<To> {
  for (const item of items) yield change(item);
}
