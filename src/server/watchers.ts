import { type HostedMatch, sizeOf } from "./hosted-match.js";
import { Refusal } from "./problem.js";
import type { Store } from "./store.js";

/** The backstop for notices that were lost, and for databases that send none. */
const POLL_MS = 1000;

interface Listener {
  onChange(latest: HostedMatch): void;
  /** The last call: the database has gone back in time, or the match is now refused here. */
  onLost(): void;
}

/** Tells listeners when a match has changed, on this server or another. One load serves them all. */
export interface Watchers {
  /** Gives the way to stop. */
  watch(hosted: HostedMatch, listener: Listener): () => void;
  tell(hosted: HostedMatch): void;
  close(): void;
}

export function watchers(store: Store): Watchers {
  const watched = new Map<
    string,
    { size: number; isLoading: boolean; isStale: boolean; readonly listeners: Set<Listener> }
  >();
  let isPolling = false;

  function tell(hosted: HostedMatch): void {
    const entry = watched.get(hosted.match.header.id);
    if (entry === undefined || sizeOf(hosted) <= entry.size) return;
    entry.size = sizeOf(hosted);
    for (const listener of entry.listeners) listener.onChange(hosted);
  }

  function lose(id: string): void {
    for (const listener of watched.get(id)?.listeners ?? []) listener.onLost();
    watched.delete(id);
  }

  /** Short of a refusal, whatever fails here, the next poll makes up for. */
  async function refresh(id: string): Promise<void> {
    const entry = watched.get(id);
    if (entry === undefined) return;
    // A load that is under way may have read just before this change, so another follows it.
    entry.isStale = true;
    if (entry.isLoading) return;
    [entry.isLoading, entry.isStale] = [true, false];
    await store.load(id).then(tell, (thrown: unknown) => {
      if (thrown instanceof Refusal) lose(id);
    });
    entry.isLoading = false;
    if (entry.isStale) void refresh(id);
  }

  async function poll(): Promise<void> {
    if (isPolling || watched.size === 0) return;
    isPolling = true;
    // Taken before the query, or a move made meanwhile would look like one that the database lost.
    const known = new Map(Array.from(watched, ([id, { size }]) => [id, size]));
    for (const [id, size] of await store.journal.sizes([...known.keys()]).catch(() => [])) {
      if (size < known.get(id)!) lose(id);
      else if (size > (watched.get(id)?.size ?? size)) await refresh(id);
    }
    isPolling = false;
  }

  store.journal.watch?.((id) => void refresh(id));
  const poller = setInterval(() => void poll(), POLL_MS).unref();

  return {
    watch(hosted, listener) {
      const { id } = hosted.match.header;
      const entry = watched.get(id) ?? {
        size: Infinity,
        isLoading: false,
        isStale: false,
        listeners: new Set(),
      };
      // A newcomer may have loaded just before a change that the others have been told of.
      entry.size = Math.min(entry.size, sizeOf(hosted));
      watched.set(id, entry);
      entry.listeners.add(listener);
      return () => {
        entry.listeners.delete(listener);
        if (entry.listeners.size === 0 && watched.get(id) === entry) watched.delete(id);
      };
    },
    tell,
    close: () => clearInterval(poller),
  };
}
