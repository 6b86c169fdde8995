import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Snapshot } from "../../client/index.js";
import { Confirm } from "../confirm.js";
import type { OpenedMatch } from "../opened-match.js";
import { type Hinting, HintNote } from "./hint.js";
import type { Moving } from "./moving.js";
import type { Command } from "./queue.js";
import { isBetweenPeople, isPlaying } from "./standing.js";

interface ActionsProps extends OpenedMatch {
  readonly moving: Moving;
  readonly hinting: Hinting;
}

/**
 * What a player can do beside moving. Each press of Undo counts, even while the button is grey, since
 * what is under way may give it something to take back.
 */
export function Actions(props: ActionsProps): JSX.Element {
  const { game, board, match, snapshot, hinting } = props;
  const { controls, isDelayed, enqueue } = props.moving;
  const hasHints = game.advice && snapshot.hints !== false;
  // While a move is on its way, a hint would be for the position that it leaves.
  const canHint = controls?.isBusy === false && !hinting.isBusy;
  const canUndo = snapshot.canUndo && !isDelayed;
  const mustAsk = snapshot.takebacks === "consent" && isBetweenPeople(snapshot);
  const undo: Command = {
    send: (latest) => (latest.canUndo ? match.undo(latest.version) : undefined),
  };
  const resign: Command = {
    send: (latest) => (isPlaying(latest) ? match.resign() : undefined),
    isUnconditional: true,
  };

  const hintButton = useRef<HTMLButtonElement>(null);
  function playHint(move: unknown): void {
    // The hint's own button goes with the move, and the focus would be lost with it.
    hintButton.current?.focus({ preventScroll: true });
    controls?.move(move);
  }

  return (
    <>
      <div class="tw-actions">
        {hasHints && (
          <button
            ref={hintButton}
            aria-disabled={!canHint}
            onClick={() => canHint && hinting.ask()}
          >
            {hinting.isBusy ? "Thinking…" : "Hint"}
          </button>
        )}
        {game.undo && snapshot.takebacks !== "off" && (
          <button aria-disabled={!canUndo} onClick={() => enqueue(undo)}>
            {mustAsk ? "Ask to undo" : "Undo"}
          </button>
        )}
        <Confirm
          action={snapshot.seats.length === 1 ? "Give up" : "Resign"}
          consequence={costOfResigning(snapshot)}
          otherwise="Keep playing"
          isHeld={isDelayed}
          onConfirm={() => enqueue(resign)}
        />
        {hasHints && isBetweenPeople(snapshot) && (
          <small>The others will see if you take a hint.</small>
        )}
      </div>
      <HintNote
        board={board}
        view={snapshot.view}
        hint={controls && hinting.hint}
        problem={hinting.problem}
        onPlay={playHint}
      />
    </>
  );
}

function costOfResigning({ seats }: Snapshot): string {
  if (seats.length === 1) return "The match ends here, and counts as lost.";
  return seats.filter(({ left }) => !left).length > 2
    ? "You lose, and the others play on without you."
    : "The match ends here, and you lose it.";
}
