import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { singleClick } from "../../board/index.js";
import { ignoreSecondTap } from "../hooks/steady.js";

interface ConfirmProps {
  /** What the button does, such as "Resign". */
  readonly action: string;
  readonly consequence: string;
  /** The answer that leaves all as it is. */
  readonly otherwise: string;
  /** Whether something else must be answered first. */
  readonly isHeld?: boolean;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone, and the question that it opens. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const { action, consequence, otherwise, isHeld = false, onConfirm } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  function ask(): void {
    ignoreSecondTap();
    dialog.current?.showModal();
  }
  function answer(isSure: boolean): void {
    ignoreSecondTap();
    dialog.current?.close();
    if (isSure) onConfirm();
  }

  return (
    <>
      <button aria-disabled={isHeld} onClick={singleClick(() => isHeld || ask())}>
        {action}
      </button>
      <dialog
        class="tw-card tw-confirm"
        ref={dialog}
        aria-label={`${action}?`}
        // A board hears keys wherever they are pressed.
        onKeyDown={(event) => event.stopPropagation()}
      >
        <h2>{action}?</h2>
        <p>{consequence}</p>
        <div class="tw-actions">
          <button onClick={singleClick(() => answer(false))}>{otherwise}</button>
          <button class="tw-grave" onClick={singleClick(() => answer(true))}>
            Yes, {action.toLowerCase()}
          </button>
        </div>
      </dialog>
    </>
  );
}
