import { useState } from "preact/hooks";
import type { MatchClient, Problem, Snapshot } from "../../client/index.js";
import { pause } from "../../client/request.js";
import { repeat } from "../hooks/polling.js";
import { useTask } from "../hooks/task.js";
import { useIsVisible } from "../hooks/watched.js";
import { connectedTime } from "../requests/connection.js";
import { isPlaying, isUndo } from "./standing.js";

/** What a server says while it runs without the match's game, which its next start may have again. */
const TEMPORARY = ["NoSuchGame", "OtherGameVersion"];
const RETRY_MS = 2000;
const LONGEST_POLL_MS = 20_000;

export interface LiveMatch {
  readonly snapshot?: Snapshot;
  /** The `connectedTime` at which the snapshot came. */
  readonly receivedAt?: number;
  /** The time at which its version was first seen. */
  readonly changedAt?: number;
  /** The snapshot one version ago, if this page saw it. */
  readonly before?: Snapshot;
  /** How many undos in a row this page saw lead to the snapshot. */
  readonly undos?: number;
  readonly problem?: Problem;
}

/** Follows a match. A move's answer can come before the stream has it, and goes to the function. */
export function useLiveMatch(match: MatchClient): [LiveMatch, (answer: Snapshot) => void] {
  const [live, setLive] = useState<LiveMatch>({});
  const isVisible = useIsVisible();
  const receive = (snapshot: Snapshot): void => setLive((known) => withSnapshot(known, snapshot));

  async function follow(signal: AbortSignal): Promise<void> {
    for await (const next of match.stream({ signal })) {
      if (next.ok) receive(next.value);
      else if (next.error.code === "NoSuchVersion") {
        // The database has lost moves that this page saw, and play goes on from what it has.
        setLive({});
        return follow(signal);
      } else {
        setLive({ problem: next.error });
        if (TEMPORARY.includes(next.error.code))
          return pause(RETRY_MS, signal).then(() => follow(signal));
      }
    }
  }

  // A hidden tab's chain of timers is slowed to one a minute, but a request between two breaks the chain.
  function poll(signal: AbortSignal): Promise<void> {
    let known = live;
    return repeat(async () => {
      const next = await match.snapshot();
      if (!next.ok || signal.aborted) return LONGEST_POLL_MS;
      receive(next.value);
      known = withSnapshot(known, next.value);
      return pauseIn(known);
    }, signal);
  }

  // A browser has six connections to a server, and hidden tabs' streams would hold them all.
  const { snapshot } = live;
  const isPolled = !isVisible && (!snapshot || (isPlaying(snapshot) && snapshot.seats.length > 1));
  useTask(
    (signal) => (isVisible ? follow(signal) : isPolled && poll(signal)),
    [match, isVisible, isPolled],
  );

  // What changes within a version is left to the stream, since an answer may be the older of the two.
  const receiveAnswer = (answer: Snapshot): void =>
    setLive((known) =>
      answer.version === known.snapshot?.version ? known : withSnapshot(known, answer),
    );
  return [live, receiveAnswer];
}

function withSnapshot(known: LiveMatch, snapshot: Snapshot): LiveMatch {
  const gap = snapshot.version - (known.snapshot?.version ?? -2);
  if (gap < 0) return known;
  const receivedAt = connectedTime();
  if (gap === 0) return { ...known, snapshot, receivedAt };
  const before = gap === 1 ? known.snapshot : undefined;
  const undos = before && isUndo(before, snapshot) ? (known.undos ?? 0) + 1 : 0;
  return { snapshot, receivedAt, changedAt: Date.now(), before, undos };
}

/** A quiet match is asked about less often, but the wait costs at most about a hundredth of one's time. */
function pauseIn({ snapshot, changedAt = 0 }: LiveMatch): number {
  const own = snapshot?.clock?.left.find((_, seat) => seat === snapshot.seat) ?? Infinity;
  return Math.max(1000, Math.min((Date.now() - changedAt) / 10, own * 10, LONGEST_POLL_MS));
}
