import { useLayoutEffect, useState } from "preact/hooks";
import { useIsConnected } from "./connection.js";

/** A near server answers between the two halves of a double click, so being busy is no guard. */
export function single(act: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail === 2 ? event.preventDefault() : act());
}

/** Handles a form without leaving the page. */
export function submitted(
  act: (form: HTMLFormElement) => void,
): (event: Event & { currentTarget: HTMLFormElement }) => void {
  return (event) => {
    event.preventDefault();
    act(event.currentTarget);
  };
}

/** Hears keys that are meant for no field and are no shortcut. `hear` says whether it took one. */
export function useKeys(hear: ((key: string) => boolean) | undefined): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent): void {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut && !event.getModifierState("AltGraph")) return;
      if (event.repeat || event.target instanceof HTMLInputElement) return;
      if (hear?.(event.key)) event.preventDefault();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/**
 * A person can be faster than a far server. What they enter during a move waits for its answer, and
 * is then taken one item a render, so that each meets the board that the one before it left.
 */
export function useTypeAhead<Item>(
  turn: { readonly isBusy: boolean } | undefined,
  take: (item: Item) => void,
): (item: Item) => void {
  const [waiting, setWaiting] = useState<readonly Item[]>([]);
  useLayoutEffect(() => {
    if (waiting.length === 0 || turn?.isBusy) return;
    setWaiting((items) => items.slice(1));
    if (turn) take(waiting[0]!);
  });
  // While the server is away, people try again and again, and mean it only once.
  const isStuck = !useIsConnected() && turn?.isBusy;
  return (item) => void (isStuck || setWaiting((items) => [...items, item]));
}
