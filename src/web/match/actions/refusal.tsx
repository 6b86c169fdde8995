import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withLabels } from "../../wording/refusals.js";
import type { Moving } from "./moving.js";

/** A longer scroll, in pixels, could take the move that is to be corrected out of sight. */
const LONGEST_SCROLL = 200;

/** Why the last move was not made. It has room of its own below the board, unless that is far off. */
export function Refusal({ problem }: Pick<Moving, "problem">): JSX.Element {
  const alert = useRef<HTMLParagraphElement>(null);
  const detail = problem?.detail;
  useLayoutEffect(() => {
    const element = alert.current!;
    if (!detail) return;
    if (element.getBoundingClientRect().bottom < innerHeight + LONGEST_SCROLL)
      return element.scrollIntoView({ block: "nearest" });
    element.classList.add("tw-afloat");
    return () => element.classList.remove("tw-afloat");
  }, [detail]);
  return (
    <p class="tw-alert" role="alert" ref={alert}>
      {detail && withLabels(detail)}
    </p>
  );
}
