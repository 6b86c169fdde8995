import type { Viewer } from "../../core/vocabulary.js";
import type { Caller } from "../caller.js";
import type { Context } from "../context.js";
import { type HostedMatch, sizeOf } from "../matches/hosted-match.js";
import { isOver } from "../matches/seated-match.js";
import { viewerOf } from "../seating/tokens.js";
import { showSnapshot } from "./snapshot.js";
import type { Watchers } from "./watchers.js";

/** A join or a note does not make a new version, so it is an update of its own type. */
export interface FeedUpdate {
  readonly type: "version" | "seats";
  readonly version: number;
  /** The snapshot, as JSON. */
  readonly json: string;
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
  readonly context: Context;
  readonly watchers: Watchers;
}

/** Who follows a match. */
interface Follower {
  readonly client: string;
  readonly viewer: Viewer;
}

/** Checks a request to follow a match, so that a refusal comes before the first update. */
export async function openFeed(
  source: FeedSource,
  id: string,
  { client, token }: Caller,
  lastSeen: number | undefined,
): Promise<Feed | undefined> {
  const { context } = source;
  const { store } = context;
  const latest = await store.load(id, client);
  const follower = { client, viewer: viewerOf(latest, token) };
  const seen = lastSeen === undefined ? undefined : await store.at(latest, lastSeen, client);
  if (seen === latest && isOver(latest)) return undefined;
  // A game that cannot show the first update must fail now. Later, the reader would only reconnect.
  const unseen = Math.min((lastSeen ?? Infinity) + 1, latest.match.version);
  await showSnapshot(context, await store.at(latest, unseen, client), follower.viewer, client);
  return (reader) => sendUpdates(source, latest, seen, follower, reader);
}

/** Nothing is queued for a slow reader. It keeps its place in the journal and reads on from there. */
async function sendUpdates(
  { context, watchers }: FeedSource,
  first: HostedMatch,
  seen: HostedMatch | undefined,
  follower: Follower,
  { onUpdate, signal, onLost }: FeedReader,
): Promise<void> {
  let latest = first;
  let isLost = false;
  let resume: (() => void) | undefined;
  const wake = (): void => resume?.();
  const isOpen = (): boolean => !isLost && !signal?.aborted;
  const send = (type: FeedUpdate["type"], hosted: HostedMatch): Promise<void> =>
    showSnapshot(context, hosted, follower.viewer, follower.client).then((json) =>
      isOpen() ? onUpdate({ type, version: hosted.match.version, json }) : undefined,
    );

  signal?.addEventListener("abort", wake);
  const unwatch = watchers.watch(first, {
    onChange(changed) {
      if (isNewer(changed, latest)) latest = changed;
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
    // A reader who has seen the latest version may still have missed a join, a note or a stop of the clocks.
    else if (seen === first && changesInPlace(first)) await send("seats", first);

    for (let sent = seen ?? first; isOpen();) {
      const target = latest;
      const behind = target.match.version - sent.match.version;
      // A reader that keeps up needs no history, whose generator is costly for thousands at once.
      if (behind === 1) await send("version", target);
      else if (behind > 1) {
        for await (const hosted of context.store.history(target, sent, follower.client)) {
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

/** Whether the snapshot of a version can change while the match stands at it. */
function changesInPlace(hosted: HostedMatch): boolean {
  const { seats, notes, clocks } = hosted;
  const hasJoins = seats.some(({ invitation, isOpen }) => invitation ?? isOpen);
  return hasJoins || notes.length > 0 || clocks !== undefined;
}

function isNewer(one: HostedMatch, other: HostedMatch): boolean {
  return (one.match.version - other.match.version || sizeOf(one) - sizeOf(other)) > 0;
}
