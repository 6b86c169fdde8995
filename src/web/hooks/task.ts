import { useEffect, useState } from "preact/hooks";

/** Starts a task, and again for new inputs. Its signal comes then, or when the component goes. */
export function useTask(task: (signal: AbortSignal) => unknown, inputs: readonly unknown[]): void {
  useEffect(() => {
    const stop = new AbortController();
    task(stop.signal);
    return () => stop.abort();
  }, inputs);
}

/** What `load` gave for the latest inputs, or until then for the ones before. */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useTask((signal) => load()?.then((loaded) => signal.aborted || setValue(loaded)), inputs);
  return value;
}
