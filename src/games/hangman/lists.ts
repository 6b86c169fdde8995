/** Cuts a string or an array at each separator. Empty pieces are kept. */
export function split(separator: string, items: string): string[];
export function split<Item>(separator: Item, items: readonly Item[]): Item[][];
export function split<Item>(separator: Item, items: string | readonly Item[]): string[] | Item[][] {
  if (typeof items === "string") return items.split(String(separator));
  const pieces: Item[][] = [[]];
  for (const item of items) {
    if (item === separator) pieces.push([]);
    else pieces.at(-1)!.push(item);
  }
  return pieces;
}

/** The text without the white space at its ends. */
export function trim(text: string): string {
  return text.trim();
}

/** Whether every item of `items` is among `all`. */
export function subSet<Item>(items: Iterable<Item>, all: Iterable<Item>): boolean {
  const known = new Set(all);
  for (const item of items) if (!known.has(item)) return false;
  return true;
}
