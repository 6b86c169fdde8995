import { setImmediate, setTimeout } from "node:timers/promises";

/** Waiting for the commit before makes batches larger, but one that is stuck must not hold up the rest. */
const PATIENCE_MS = 10;

/** Writes that come at once share a commit, and so one sync. */
export interface Batches<Write> {
  /** Whether it landed, once its batch is committed. A failure is that of the whole batch. */
  add(write: Write): Promise<boolean>;
  /** Waits until those that were added have been tried. */
  drain(): Promise<void>;
}

/** `commit` says of each write whether it landed. */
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
    // Requests that arrived during the last commit are read in this turn of the event loop.
    await setImmediate();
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
