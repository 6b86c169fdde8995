import { useMemo } from "preact/hooks";
import type { OpenedMatch } from "../match/opened-match.js";
import { useLoaded } from "../requests/requests.js";

/** The view at version 0, once it has come. It stays the same object for as long as it is wanted. */
export function useFirstView({ match, snapshot }: OpenedMatch, isWanted: boolean): unknown {
  const seen = useMemo(() => (snapshot.version === 0 ? snapshot : undefined), [match]);
  const fetched = useLoaded(() => (isWanted && !seen ? match.snapshot(0) : undefined), [match]);
  return isWanted ? (seen ?? (fetched?.ok ? fetched.value : undefined))?.view : undefined;
}
