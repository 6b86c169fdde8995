import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Hears the keys that are meant for no field and are no shortcut. `hear` says whether it took one. */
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
 * Gives a function that queues what a person enters, since they can be faster than a far server.
 * `take` gets one item at a time, once the board shows what the one before it did.
 */
export function useTypeAhead<Item>(
  board: { readonly play?: unknown; readonly isBusy: boolean; readonly isConnected: boolean },
  take: (item: Item) => void,
): (item: Item) => void {
  const [waiting, setWaiting] = useState<readonly Item[]>([]);
  const isSettling = useRef(false);
  useLayoutEffect(() => {
    if (waiting.length === 0 || board.isBusy || isSettling.current) return;
    isSettling.current = true;
    if (board.play) take(waiting[0]!);
    // The page sends new props in a microtask, so they are here before this timer fires.
    setTimeout(() => {
      isSettling.current = false;
      setWaiting((items) => items.slice(1));
    });
  });
  // While the server is away, people try again and again, and mean it only once.
  const isStuck = !board.isConnected && board.isBusy;
  return (item) => void (isStuck || setWaiting((items) => [...items, item]));
}
