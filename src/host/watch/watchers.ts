import { HOST_CLIENT } from "../caller.js";
import { HostError } from "../errors.js";
import { type HostedMatch, sizeOf } from "../matches/hosted-match.js";
import type { MatchStore } from "../matches/store.js";
import { repeat, type Scheduler } from "../sharing/scheduler.js";

/** Polling covers notices that were lost, and databases that send none. */
const POLL_MS = 1000;
/**
 * A crowd is told in groups. Told at once, 5,000 would each queue a task that waits long enough to
 * outlive the young heap, and such garbage is slow to be freed.
 */
const TOLD_AT_ONCE = 64;

interface MatchListener {
  /** In a crowd, a later change can be told first. */
  onChange(changed: HostedMatch): void;
  /** No call follows this. The database lost rows, the match is now refused, or the host stopped. */
  onLost(): void;
}

/** Tells listeners when a match has changed, on this host or another. One load serves them all. */
export interface Watchers {
  /** Returns a function that stops watching. */
  watch(hosted: HostedMatch, listener: MatchListener): () => void;
  notify(hosted: HostedMatch): void;
  close(): void;
}

export function matchWatchers(store: MatchStore, scheduler: Scheduler): Watchers {
  const watched = new Map<
    string,
    { size: number; isLoading: boolean; isStale: boolean; readonly listeners: Set<MatchListener> }
  >();
  let isClosed = false;

  function notify(hosted: HostedMatch): void {
    const entry = watched.get(hosted.match.header.id);
    if (entry === undefined || sizeOf(hosted) <= entry.size) return;
    entry.size = sizeOf(hosted);
    void tell(entry.listeners, hosted);
  }

  async function tell(listeners: Set<MatchListener>, hosted: HostedMatch): Promise<void> {
    let told = 0;
    for (const listener of listeners) {
      listener.onChange(hosted);
      if (++told % TOLD_AT_ONCE === 0) await scheduler.pause();
    }
  }

  function lose(id: string): void {
    const listeners = watched.get(id)?.listeners;
    for (const listener of listeners ?? []) listener.onLost();
    listeners?.clear();
    watched.delete(id);
  }

  /** A refusal ends the watch. Any other failure is ignored, because the next poll tries again. */
  async function refresh(id: string): Promise<void> {
    const entry = watched.get(id);
    if (entry === undefined) return;
    // A load that is under way may have read just before this change, so another follows it.
    entry.isStale = true;
    if (entry.isLoading) return;
    [entry.isLoading, entry.isStale] = [true, false];
    await store.load(id, HOST_CLIENT).then(notify, (thrown: unknown) => {
      if (thrown instanceof HostError) lose(id);
    });
    entry.isLoading = false;
    if (entry.isStale) void refresh(id);
  }

  async function poll(): Promise<void> {
    if (watched.size === 0) return;
    // Sizes are noted before the query, or a move made meanwhile would look like a lost row.
    const known = new Map(Array.from(watched, ([id, { size }]) => [id, size]));
    for (const [id, size] of await store.journal.sizes([...known.keys()]).catch(() => [])) {
      if (size < known.get(id)!) lose(id);
      else if (size > (watched.get(id)?.size ?? size)) await refresh(id);
    }
  }

  store.journal.watch?.((id) => void refresh(id));
  const stopPolling = repeat(scheduler, POLL_MS, poll);

  return {
    watch(hosted, listener) {
      const { id } = hosted.match.header;
      const entry = watched.get(id) ?? {
        size: Infinity,
        isLoading: false,
        isStale: false,
        listeners: new Set(),
      };
      // A new listener may have loaded the match just before a change that the others already know.
      entry.size = Math.min(entry.size, sizeOf(hosted));
      watched.set(id, entry);
      entry.listeners.add(listener);
      if (isClosed) lose(id);
      return () => {
        entry.listeners.delete(listener);
        if (entry.listeners.size === 0 && watched.get(id) === entry) watched.delete(id);
      };
    },
    notify,
    close() {
      isClosed = true;
      stopPolling();
      for (const id of watched.keys()) lose(id);
    },
  };
}
