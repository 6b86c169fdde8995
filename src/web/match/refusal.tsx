import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moving } from "./moving.js";

/** Why the last move was not made. It has room of its own below the board, so it covers nothing. */
export function Refusal({ problem }: Pick<Moving, "problem">): JSX.Element {
  const alert = useRef<HTMLParagraphElement>(null);
  const detail = problem?.detail;
  useLayoutEffect(() => {
    if (detail) alert.current?.scrollIntoView({ block: "nearest" });
  }, [detail]);
  return (
    <p class="tw-alert" role="alert" ref={alert}>
      {detail}
    </p>
  );
}
