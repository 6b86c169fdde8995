/** The offsets of an entry's fields. Its codes come last. */
const [NEXT, SIZE, LEFT, FLOOR, GUESS, CODES] = [0, 1, 2, 3, 4, 5];

export const NO_GUESS = -1;

/** What the search has proved about sets of codes. An entry is good until the next `find`. */
export interface Memo {
  /** The entry for this set with so many guesses left. A new one has floor 0 and no guess. */
  find(set: readonly number[], left: number): number;
  /** No strategy has a lower total. */
  floor(entry: number): number;
  /** The first guess of a strategy that reaches the floor, if one is known. */
  guess(entry: number): number;
  record(entry: number, floor: number, guess: number): void;
}

/**
 * A chained hash table in two flat arrays. Whole sets are compared, so a collision costs only time.
 * On reaching `bytes` it forgets everything and starts again, which also costs only time.
 */
export function openMemo(codeCount: number, bytes: number): Memo {
  const words = Math.min(bytes / 4, 2 ** 29);
  const heads = new Int32Array(
    2 ** Math.floor(Math.log2(Math.min(codeCount ** 2 / 8 + 1, words / 16))),
  );
  // While it doubles, the old half is held too.
  const mostWords = Math.floor(((words - heads.length) * 2) / 3);
  // It starts small, at a size from which doubling ends near the limit.
  let entries = new Int32Array(
    mostWords >> Math.max(0, Math.floor(Math.log2(mostWords / 2 ** 16))),
  );
  // 0 ends a chain.
  let used = 1;

  function makeRoom(): void {
    if (entries.length * 2 <= mostWords) {
      const old = entries;
      entries = new Int32Array(old.length * 2);
      entries.set(old);
    } else {
      heads.fill(0);
      used = 1;
    }
  }

  function holds(entry: number, set: readonly number[], left: number): boolean {
    if (entries[entry + SIZE] !== set.length || entries[entry + LEFT] !== left) return false;
    for (let index = 0; index < set.length; index++) {
      if (entries[entry + CODES + index] !== set[index]) return false;
    }
    return true;
  }

  function find(set: readonly number[], guessesLeft: number): number {
    // Every useful guess rules out a code, so more guesses than codes are as good as no limit.
    const left = Math.min(guessesLeft, set.length);
    let hash = left;
    for (const code of set) hash = Math.imul(hash ^ (hash >>> 15) ^ code, 0x9e3779b1);
    const slot = (hash ^ (hash >>> 16)) & (heads.length - 1);
    for (let entry = heads[slot]!; entry !== 0; entry = entries[entry + NEXT]!) {
      if (holds(entry, set, left)) return entry;
    }

    if (used + CODES + set.length > entries.length) makeRoom();
    const entry = used;
    used += CODES + set.length;
    entries[entry + NEXT] = heads[slot]!;
    entries[entry + SIZE] = set.length;
    entries[entry + LEFT] = left;
    for (let index = 0; index < set.length; index++) entries[entry + CODES + index] = set[index]!;
    record(entry, 0, NO_GUESS);
    return (heads[slot] = entry);
  }

  function record(entry: number, floor: number, guess: number): void {
    entries[entry + FLOOR] = floor;
    entries[entry + GUESS] = guess;
  }

  return {
    find,
    floor: (entry) => entries[entry + FLOOR]!,
    guess: (entry) => entries[entry + GUESS]!,
    record,
  };
}
