import { useMemo } from "preact/hooks";
import { useLoaded } from "../hooks/task.js";
import type { OpenedMatch } from "../match/opened-match.js";

/** The view at version 0, where the board has a use for it, once it has come. It stays the same object. */
export function useFirstView({ board, match, snapshot }: OpenedMatch): unknown {
  const isWanted =
    board.needsFirstView || (snapshot.seats.length === 1 && "puzzleOptions" in board);
  const seen = useMemo(() => (snapshot.version === 0 ? snapshot : undefined), [match]);
  const fetched = useLoaded(() => (isWanted && !seen ? match.snapshot(0) : undefined), [match]);
  return isWanted ? (seen ?? (fetched?.ok ? fetched.value : undefined))?.view : undefined;
}
