/** Lists with a stretch left out, the longest stretches first. */
export function* shorterLists<Item>(items: readonly Item[]): Iterable<Item[]> {
  for (let size = items.length; size >= 1; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
    // Short stretches are tried at every place, because moves often cancel in twos and threes.
    const stride = size > 4 ? size : 1;
    for (let from = 0; from + Math.min(size, 4) <= items.length; from += stride)
      yield items.toSpliced(from, size);
  }
}

/** Goes on to the first smaller case that still fails, until none does or `isSpent`. */
export async function shrink<Failing, Candidate>(
  first: Failing,
  smaller: (failing: Failing) => Iterable<Candidate>,
  retry: (candidate: Candidate) => Failing | undefined | Promise<Failing | undefined>,
  isSpent: () => boolean,
): Promise<Failing> {
  async function improve(failing: Failing): Promise<Failing | undefined> {
    for (const candidate of smaller(failing)) {
      if (isSpent()) break;
      const again = await retry(candidate);
      if (again !== undefined) return again;
    }
    return undefined;
  }

  let best = first;
  for (let next = await improve(best); next !== undefined; next = await improve(best)) best = next;
  return best;
}
