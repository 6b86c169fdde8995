import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Snapshot } from "../../../client/index.js";
import { Confirm } from "../../parts/confirm.js";
import { isBetweenPeople, isPassedRound, isPlaying } from "../standing.js";
import { type Hinting, HintNote } from "./hint.js";
import type { Command } from "./queue.js";
import { Undoing, type UndoingProps } from "./undoing.js";

interface ActionsProps extends UndoingProps {
  readonly hinting: Hinting;
}

/** What a player can do beside moving. */
export function Actions(props: ActionsProps): JSX.Element {
  const { game, board, match, snapshot, hinting } = props;
  const { controls, isDelayed, enqueue } = props.moving;
  const hasHints = game.advice && snapshot.hints !== false;
  // While a move is on its way, a hint would be for the position that it leaves.
  const canHint = controls?.isBusy === false && !hinting.isBusy;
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
        {game.undo && snapshot.takebacks !== "off" && <Undoing {...props} />}
        <Confirm
          action={snapshot.seats.length === 1 ? "Give up" : "Resign"}
          consequence={costOfResigning(snapshot)}
          otherwise="Keep playing"
          isHeld={isDelayed}
          onConfirm={() => enqueue(resign)}
        />
        {hasHints && isBetweenPeople(snapshot) && !isPassedRound(snapshot) && (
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
