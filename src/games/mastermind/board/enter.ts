import { useRef } from "preact/hooks";
import { useKeys } from "turnwise/preact";

const CONTROLS = "a, button, select, summary, textarea, dialog";

/**
 * Hears Enter, unless it is meant for a control. A click leaves the focus on a button too, but that one
 * was not chosen for pressing again. It gives the `onPointerDown` for the element round such buttons.
 */
export function useEnter(act: (() => void) | undefined): (event: PointerEvent) => void {
  const clicked = useRef<Element | null>(null);
  useKeys((key) => {
    if (key === "Tab") clicked.current = null;
    if (key !== "Enter" || act === undefined) return false;
    const focused = document.activeElement?.closest(CONTROLS);
    if (focused && focused !== clicked.current) return false;
    act();
    return true;
  });
  return ({ target }) => {
    clicked.current = target instanceof Element ? target.closest("button") : null;
  };
}
