import type { JSX } from "preact";
import type { Answer, Snapshot } from "../../../client/index.js";
import type { KnownLog } from "../log/log.js";
import type { OpenedMatch } from "../opened-match.js";
import { isBetweenPeople, isPassedRound } from "../standing.js";
import type { Moving } from "./moving.js";
import type { Command } from "./queue.js";
import { useRedo } from "./redo.js";

export interface UndoingProps extends OpenedMatch {
  readonly moving: Moving;
  readonly log: KnownLog;
}

/**
 * Undo, and in a game for one Redo and Restart. Each press counts, even while its button is grey,
 * since what is under way may give it something to do.
 */
export function Undoing(props: UndoingProps): JSX.Element {
  const { game, match, snapshot, moving } = props;
  const mustAsk = snapshot.takebacks === "consent" && isBetweenPeople(snapshot);
  const followsTurn = isPassedRound(snapshot) && game.hidesNothing;
  const canUndo = (latest: Snapshot): boolean =>
    followsTurn ? Boolean(latest.moveCount) : latest.canUndo;
  const takeBack = async (latest: Snapshot): Answer<Snapshot> =>
    followsTurn
      ? (await import("../../one-device/undo.js")).undoLast(match, latest)
      : match.undo(latest.version);
  const isOff = !canUndo(snapshot) || moving.isDelayed;
  const undo: Command = { send: (latest) => (canUndo(latest) ? takeBack(latest) : undefined) };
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
