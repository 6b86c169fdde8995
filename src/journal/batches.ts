import { setTimeout } from "node:timers/promises";

/** Waiting for the previous commit makes batches larger. The limit keeps a stuck one from blocking. */
const PATIENCE_MS = 10;

/** Groups simultaneous writes into one commit, so that they share one sync to disk. */
export interface Batches<Write> {
  /** Returns whether the write was stored. If the commit throws, every write in the batch throws. */
  add(write: Write): Promise<boolean>;
  /** Waits until every write added so far has been tried. */
  drain(): Promise<void>;
}

/** `commit` returns, for each write, whether it was stored. */
export function batches<Write>(
  commit: (writes: readonly Write[]) => Promise<readonly boolean[]>,
): Batches<Write> {
  let open: { readonly writes: Write[]; readonly landed: Promise<readonly boolean[]> } | undefined;
  const underWay = new Set<Promise<unknown>>();

  async function drain(): Promise<void> {
    await Promise.allSettled(underWay);
  }

  async function gather(writes: readonly Write[]): Promise<readonly boolean[]> {
    if (underWay.size > 0) await Promise.race([drain(), setTimeout(PATIENCE_MS)]);
    // The host decides many moves in one go, and this lets all of their writes arrive.
    await new Promise((resolve) => process.nextTick(resolve));
    open = undefined;
    return commit(writes);
  }

  return {
    async add(write) {
      if (open === undefined) {
        const writes: Write[] = [];
        const landed: Promise<readonly boolean[]> = gather(writes).finally(() =>
          underWay.delete(landed),
        );
        underWay.add(landed);
        open = { writes, landed };
      }
      const index = open.writes.push(write) - 1;
      return (await open.landed)[index]!;
    },
    drain,
  };
}
