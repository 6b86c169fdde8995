import { type ComponentType, h, render } from "preact";
import type { Mount } from "./board.js";

/** A Preact component as a board's `mount`, `mountMove` or `mountOptions`. */
export function fromComponent<Props extends object>(Component: ComponentType<Props>): Mount<Props> {
  return (element, first) => {
    const update = (props: Props): void => render(h(Component, props), element);
    update(first);
    return { update, destroy: () => render(null, element) };
  };
}
