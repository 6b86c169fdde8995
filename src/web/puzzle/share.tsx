import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useLoaded } from "../hooks/task.js";
import type { OpenedMatch } from "../match/opened-match.js";
import { Copyable } from "../parts/copyable.js";
import { sharedAddress } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { encodeOptions } from "./encoding.js";

/** Gives the address of a match's puzzle, if its board says which options set it. */
export function SharePuzzle({ game, board, snapshot, firstView }: OpenedMatch): JSX.Element | null {
  const view = snapshot.seats.length === 1 ? firstView : undefined;
  const address = useLoaded(sharedAddress, []);
  const fragment = useMemo(() => {
    const options = view === undefined ? undefined : board.puzzleOptions?.(view);
    if (options === undefined || board.faultInOptions?.(options)) return undefined;
    return linkTo.play(game.name, encodeOptions(options));
  }, [view]);

  // The link would be a second try at a puzzle of the day, with hints that its result does not count.
  const isHeld = snapshot.daily !== undefined && snapshot.outcome === "playing";
  if (fragment === undefined || address === undefined || isHeld) return null;
  return (
    <>
      {snapshot.outcome !== "playing" && snapshot.seat !== "spectator" && (
        <a href={fragment}>Try this puzzle again</a>
      )}
      <details class="tw-carry">
        <summary>Share this puzzle</summary>
        <p>Whoever opens this link plays the same puzzle from the start.</p>
        <Copyable label="The puzzle’s link" text={new URL(fragment, address).href} />
      </details>
    </>
  );
}
