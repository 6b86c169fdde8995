import { useEffect, useState } from "preact/hooks";
import type { MatchClient, Problem, Snapshot } from "../client/index.js";

export interface LiveMatch {
  readonly snapshot?: Snapshot;
  /** The view one version ago, if this page saw it. */
  readonly before?: unknown;
  readonly problem?: Problem;
}

/** Follows a match. A move's answer can come before the stream has it, and goes to the function. */
export function useLiveMatch(match: MatchClient): [LiveMatch, (snapshot: Snapshot) => void] {
  const [live, setLive] = useState<LiveMatch>({});
  const isVisible = useIsVisible();

  function receive(snapshot: Snapshot): void {
    setLive((known) => {
      const gap = snapshot.version - (known.snapshot?.version ?? -2);
      if (gap < 0) return known;
      return { snapshot, before: [known.before, known.snapshot?.view][gap] };
    });
  }

  async function follow(signal: AbortSignal): Promise<void> {
    for await (const next of match.stream({ signal })) {
      if (next.ok) receive(next.value);
      else if (next.error.code === "NoSuchVersion") {
        // The database has lost moves that this page saw, and play goes on from what it has.
        setLive({});
        return follow(signal);
      } else setLive({ problem: next.error });
    }
  }

  // A browser has six connections to a server, and hidden tabs' streams would hold them all.
  useEffect(() => {
    const stop = new AbortController();
    if (isVisible) void follow(stop.signal);
    return () => stop.abort();
  }, [match, isVisible]);

  return [live, receive];
}

function useIsVisible(): boolean {
  const [isVisible, setIsVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setIsVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}
