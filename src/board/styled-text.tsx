import type { JSX } from "preact";
import type { Styled } from "../base/styled.js";
import type { Snapshot } from "../host/api.js";
import { piecesOf } from "./names.js";

/** Styled text in the page's colours, with players' names for the seats that it names. */
export function StyledText({
  text,
  snapshot,
}: {
  text: Styled;
  snapshot: Pick<Snapshot, "seats">;
}): JSX.Element {
  return (
    <>
      {piecesOf(text, snapshot).map(({ text: words, style, seat }) => {
        // A name may be written from right to left, and must not turn the sentence round.
        const Tag = seat === undefined ? "span" : "bdi";
        return style === undefined ? words : <Tag class={`tw-style-${style}`}>{words}</Tag>;
      })}
    </>
  );
}
