import { useState } from "preact/hooks";
import { useTask } from "./task.js";

/** Something outside the component, which is read again at each such event. */
export function useWatched<Value>(target: EventTarget, event: string, read: () => Value): Value {
  const [value, setValue] = useState(read);
  useTask((signal) => {
    const update = (): void => setValue(read());
    // It may have changed since the first render.
    update();
    target.addEventListener(event, update, { signal });
  }, []);
  return value;
}

export function useIsVisible(): boolean {
  return useWatched(document, "visibilitychange", () => !document.hidden);
}
