import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { singleClick } from "../../board/index.js";
import type { Snapshot } from "../../client/index.js";
import { ignoreSecondTap } from "./steady.js";

interface ResignProps {
  readonly snapshot: Snapshot;
  /** Whether something else must be answered first. */
  readonly isHeld: boolean;
  readonly onResign: () => void;
}

/** A button, and the question that it opens. */
export function Resign({ snapshot, isHeld, onResign }: ResignProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const verb = snapshot.seats.length === 1 ? "Give up" : "Resign";
  function ask(): void {
    ignoreSecondTap();
    dialog.current?.showModal();
  }
  function answer(isSure: boolean): void {
    ignoreSecondTap();
    dialog.current?.close();
    if (isSure) onResign();
  }

  return (
    <>
      <button aria-disabled={isHeld} onClick={singleClick(() => isHeld || ask())}>
        {verb}
      </button>
      <dialog
        class="tw-card tw-confirm"
        ref={dialog}
        aria-label={`${verb}?`}
        // A board hears keys wherever they are pressed.
        onKeyDown={(event) => event.stopPropagation()}
      >
        <h2>{verb}?</h2>
        <p>{consequenceIn(snapshot)}</p>
        <div class="tw-actions">
          <button onClick={singleClick(() => answer(false))}>Keep playing</button>
          <button class="tw-grave" onClick={singleClick(() => answer(true))}>
            Yes, {verb.toLowerCase()}
          </button>
        </div>
      </dialog>
    </>
  );
}

function consequenceIn({ seats }: Snapshot): string {
  if (seats.length === 1) return "The match ends here, and counts as lost.";
  return seats.filter(({ left }) => !left).length > 2
    ? "You lose, and the others play on without you."
    : "The match ends here, and you lose it.";
}
