import { statusOf } from "../core/match.js";
import type { Viewer } from "../core/vocabulary.js";
import type { Snapshot } from "./api.js";
import { type HostedMatch, sizeOf } from "./hosted-match.js";
import { viewerOf } from "./seating.js";
import { snapshotOf } from "./snapshot.js";
import type { MatchStore } from "./store.js";
import type { Watchers } from "./watchers.js";

/** A join does not make a new version, so it is an update of its own type. */
export interface FeedUpdate {
  readonly type: "version" | "seats";
  readonly snapshot: Snapshot;
}

export interface FeedReader {
  /** Takes one update. The next is held back until the promise, if any, has settled. */
  readonly onUpdate: (update: FeedUpdate) => Promise<void> | void;
  /** Ends the feed, even while it is waiting for a change. */
  readonly signal?: AbortSignal;
  /**
   * Is called as soon as the feed must end before the match does, even while the reader is busy.
   * Following the match again from the last version seen either resumes or gives the reason.
   */
  readonly onLost?: () => void;
}

/**
 * Gives a reader a match's updates in order, and resolves after the last. It is not an async
 * generator, because 5,000 of those that wait for moves took about 40 MB more.
 */
export type Feed = (reader: FeedReader) => Promise<void>;

interface FeedSource {
  readonly store: MatchStore;
  readonly watchers: Watchers;
}

/** Checks a request to follow a match, so that a refusal comes before the first update. */
export async function openFeed(
  source: FeedSource,
  id: string,
  token: string | undefined,
  lastSeen: number | undefined,
): Promise<Feed | undefined> {
  const { store } = source;
  const latest = await store.load(id);
  const viewer = viewerOf(latest, token);
  const seen = lastSeen === undefined ? undefined : await store.at(latest, lastSeen);
  if (seen === latest && isOver(latest)) return undefined;
  // A game that cannot show the first update must fail now. Later, the reader would only reconnect.
  JSON.stringify(snapshotOf(await firstUnseen(store, latest, seen), viewer));
  return (reader) => sendUpdates(source, latest, seen, viewer, reader);
}

/** Nothing is queued for a slow reader. It keeps its place in the journal and reads on from there. */
async function sendUpdates(
  { store, watchers }: FeedSource,
  first: HostedMatch,
  seen: HostedMatch | undefined,
  viewer: Viewer,
  { onUpdate, signal, onLost }: FeedReader,
): Promise<void> {
  let latest = first;
  let isLost = false;
  let resume: (() => void) | undefined;
  const wake = (): void => resume?.();
  const isOpen = (): boolean => !isLost && !signal?.aborted;
  const send = (type: FeedUpdate["type"], hosted: HostedMatch): Promise<void> | void =>
    onUpdate({ type, snapshot: snapshotOf(hosted, viewer) });

  signal?.addEventListener("abort", wake);
  const unwatch = watchers.watch(first, {
    onChange(changed) {
      if (sizeOf(changed) > sizeOf(latest)) latest = changed;
      wake();
    },
    onLost() {
      isLost = true;
      onLost?.();
      wake();
    },
  });

  try {
    if (seen === undefined) await send("version", first);
    // A reader who has seen the latest version may still have missed a join.
    else if (seen === first && first.seats.some(({ invitation }) => invitation))
      await send("seats", first);

    for (let sent = seen ?? first; isOpen();) {
      const target = latest;
      if (sent.match.version < target.match.version) {
        for await (const hosted of store.history(target, sent)) {
          if (!isOpen()) return;
          await send("version", hosted);
        }
      } else if (sent !== target) await send("seats", target);
      sent = target;
      if (isOver(target)) return;
      if (latest === target && isOpen()) await new Promise<void>((resolve) => (resume = resolve));
    }
  } finally {
    unwatch();
    signal?.removeEventListener("abort", wake);
  }
}

async function firstUnseen(
  store: MatchStore,
  latest: HostedMatch,
  seen: HostedMatch | undefined,
): Promise<HostedMatch> {
  for await (const next of store.history(latest, seen ?? latest)) return next;
  return latest;
}

function isOver({ game, match }: HostedMatch): boolean {
  return statusOf(game, match).outcomes !== undefined;
}
