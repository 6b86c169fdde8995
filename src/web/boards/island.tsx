import { h, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mount, Mounted } from "../../board/index.js";

interface IslandProps<Props> {
  readonly tag: "div" | "span";
  readonly mount: Mount<Props>;
  /** They must have the same fields at every render. */
  readonly props: Props;
}

/** An element that the page leaves to a board's own code. */
export function Island<Props extends object>({
  tag,
  mount,
  props,
}: IslandProps<Props>): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const mounted = useRef<Mounted<Props>>(undefined);

  useLayoutEffect(() => {
    if (mounted.current) return void mounted.current.update(props);
    mounted.current = mount(element.current!, props);
    if (typeof mounted.current?.update !== "function")
      throw new TypeError("A board's mount must give { update(props) }.");
  }, Object.values(props));

  useLayoutEffect(
    () => () => {
      try {
        mounted.current?.destroy?.();
      } catch (thrown) {
        // The next screen is being drawn, and must not be stopped by this one.
        console.error(thrown);
      }
    },
    [],
  );

  return h(tag, { class: "tw-island", ref: element });
}

/** A function that never changes and calls the latest `act`, so that it causes no `update`. */
export function useStable<Value>(act: (value: Value) => void): (value: Value) => void {
  const latest = useRef(act);
  latest.current = act;
  return useRef((value: Value) => latest.current(value)).current;
}
