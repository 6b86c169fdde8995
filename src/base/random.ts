import { hash } from "./hash.js";

/** The only way that chance enters a game. */
export interface Random {
  /** A whole number from 0 up to but not including `bound`, each as likely as the next. */
  int(bound: number): number;
  /** One of the items, of which there must be some. */
  pick<Item>(items: readonly Item[]): Item;
  /** The items in a new order. The original is left alone. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** What makes a run repeatable. `7`, `7n` and `"7"` are the same seed. */
export type Seed = string | number | bigint;

const WORD = 2 ** 32;

/** The same seed and path always give the same draws; another path gives independent ones. */
export function seededRandom(seed: Seed, ...path: readonly Seed[]): Random {
  // Most moves draw nothing, so the cost of seeding waits for the first draw.
  let next: (() => number) | undefined;
  return randomFrom(() => (next ??= sfc32([seed, ...path].join("/")))());
}

/** Draws from the platform's cryptographic source, which no player can predict. */
export const systemRandom: Random = randomFrom(systemWords());

/** A call to the platform costs about as much for 256 words as for one. */
function systemWords(): () => number {
  const words = new Uint32Array(256);
  let left = 0;
  return () => {
    if (left === 0) left = crypto.getRandomValues(words).length;
    return words[--left]!;
  };
}

/** The same draws, each of which first calls `onDraw`. */
export function watched(random: Random, onDraw: () => void): Random {
  const noted = (): Random => (onDraw(), random);
  return {
    int: (bound) => noted().int(bound),
    pick: (items) => noted().pick(items),
    shuffle: (items) => noted().shuffle(items),
  };
}

function randomFrom(nextWord: () => number): Random {
  return randomOver((bound) => {
    for (;;) {
      const word = nextWord();
      // `%` is slow for numbers past 2^31, and division is exact enough below 2^32.
      const multiple = Math.floor(word / bound) * bound;
      // Words past the last whole multiple of the bound would favour small results.
      if (multiple + bound <= WORD) return word - multiple;
    }
  });
}

/** The generator whose every draw comes from `below`, which gives a whole number under its bound. */
export function randomOver(below: (bound: number) => number): Random {
  function int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD) {
      throw new RangeError(`random.int needs a whole number from 1 to 2^32, not ${bound}.`);
    }
    return below(bound);
  }

  function pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("random.pick needs at least one item.");
    return items[int(items.length)]!;
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const chosen = int(last + 1);
      const item = shuffled[chosen]!;
      shuffled[chosen] = shuffled[last]!;
      shuffled[last] = item;
    }
    return shuffled;
  }

  return { int, pick, shuffle };
}

/** Chris Doty-Humphrey's Small Fast Counting generator, which needs only 32-bit arithmetic. */
function sfc32(key: string): () => number {
  let a = hash(key);
  let b = hash(key, 0x9e3779b9);
  let c = hash(key, a);
  let counter = 1;

  function next(): number {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }

  // Similar keys start in similar states; a few rounds take them apart.
  for (let round = 0; round < 15; round++) next();
  return next;
}

/** A whole number from `least` to `most`: each may come up, but those up to `usual` nearly always do. */
export function mostlySmall(random: Random, least: number, usual: number, most: number): number {
  const odds = random.int(100);
  if (odds === 0) return most;
  const top = odds < 4 ? most : odds < 20 ? Math.min(most, 2 * usual) : usual;
  return least + random.int(top - least + 1);
}
