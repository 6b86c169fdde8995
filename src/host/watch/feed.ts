import { statusOf } from "../../core/match.js";
import type { Viewer } from "../../core/vocabulary.js";
import type { Caller } from "../caller.js";
import { type HostedMatch, sizeOf } from "../matches/hosted-match.js";
import type { MatchStore } from "../matches/store.js";
import { viewerOf } from "../seating/tokens.js";
import type { RunRules } from "../sharing/time-slices.js";
import { snapshotOf } from "./snapshot.js";
import type { Watchers } from "./watchers.js";

/** A join does not make a new version, so it is an update of its own type. */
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
  readonly store: MatchStore;
  readonly run: RunRules;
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
  const { store, run } = source;
  const latest = await store.load(id, client);
  const follower = { client, viewer: viewerOf(latest, token) };
  const seen = lastSeen === undefined ? undefined : await store.at(latest, lastSeen, client);
  if (seen === latest && isOver(latest)) return undefined;
  // A game that cannot show the first update must fail now. Later, the reader would only reconnect.
  const unseen = Math.min((lastSeen ?? Infinity) + 1, latest.match.version);
  await updateOf(run, "version", await store.at(latest, unseen, client), follower);
  return (reader) => sendUpdates(source, latest, seen, follower, reader);
}

/** Nothing is queued for a slow reader. It keeps its place in the journal and reads on from there. */
async function sendUpdates(
  { store, run, watchers }: FeedSource,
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
    updateOf(run, type, hosted, follower).then((update) =>
      isOpen() ? onUpdate(update) : undefined,
    );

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
      const behind = target.match.version - sent.match.version;
      // A reader that keeps up needs no history, whose generator is costly for thousands at once.
      if (behind === 1) await send("version", target);
      else if (behind > 1) {
        for await (const hosted of store.history(target, sent, follower.client)) {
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

function updateOf(
  run: RunRules,
  type: FeedUpdate["type"],
  hosted: HostedMatch,
  { client, viewer }: Follower,
): Promise<FeedUpdate> {
  const { version, header } = hosted.match;
  return run({ client, lane: header.id }, hosted.game, () => ({
    type,
    version,
    json: JSON.stringify(snapshotOf(hosted, viewer)),
  }));
}

function isOver({ game, match }: HostedMatch): boolean {
  return statusOf(game, match).outcomes !== undefined;
}
