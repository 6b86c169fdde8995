import type { JSX } from "preact";
import type { OpenedMatch } from "../opened-match.js";
import type { KnownLog } from "./log.js";
import type { Moving } from "./moving.js";
import type { Command } from "./queue.js";
import { useRedo } from "./redo.js";
import { isBetweenPeople } from "./standing.js";

export interface UndoingProps extends OpenedMatch {
  readonly moving: Moving;
  readonly log: KnownLog;
}

/**
 * Undo, and in a game for one Redo and Restart. Each press counts, even while its button is grey,
 * since what is under way may give it something to do.
 */
export function Undoing(props: UndoingProps): JSX.Element {
  const { match, snapshot, moving } = props;
  const mustAsk = snapshot.takebacks === "consent" && isBetweenPeople(snapshot);
  const isOff = !snapshot.canUndo || moving.isDelayed;
  const undo: Command = {
    send: (latest) => (latest.canUndo ? match.undo(latest.version) : undefined),
  };
  return (
    <>
      <button aria-disabled={isOff} onClick={() => moving.enqueue(undo)}>
        {mustAsk ? "Ask to undo" : "Undo"}
      </button>
      {snapshot.seats.length === 1 && (
        <>
          <Redo {...props} />
          <button
            class="tw-restart"
            aria-disabled={isOff}
            onClick={() => moving.enqueue({ ...undo, repeats: true })}
          >
            Restart
          </button>
        </>
      )}
    </>
  );
}

function Redo({ match, snapshot, moving, log }: UndoingProps): JSX.Element {
  const [canRedo, redo] = useRedo(match, snapshot, log);
  return (
    <button aria-disabled={!canRedo || moving.isDelayed} onClick={() => moving.enqueue(redo)}>
      Redo
    </button>
  );
}
