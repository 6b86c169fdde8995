import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Piece, piecesOf } from "../../board/names.js";
import { StyledText } from "../../board/styled-text.js";
import type { MatchBoardProps } from "../boards/match-board.js";
import { useLoaded } from "../hooks/task.js";
import { Moves } from "./moves.js";
import "./generic.css";

/** Any game, in the words that the server has for it. */
export function GenericBoard({
  game,
  match,
  snapshot,
  marked,
  controls,
}: MatchBoardProps): JSX.Element | null {
  const board = useRef<HTMLPreElement>(null);
  const loaded = useLoaded(() => match.board(snapshot.version), [snapshot.version]);
  const position = loaded?.ok ? loaded.value : undefined;
  const isReady =
    controls !== undefined && position !== undefined && position.version >= controls.since;

  // The button that made the move has gone, and would take the keyboard's place in the page with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });
  // Where moves are typed, the next one can be typed straight away.
  useLayoutEffect(() => {
    if (document.activeElement !== board.current) return;
    document.querySelector<HTMLElement>(".tw-board > .tw-move-form :is(input, select)")?.focus();
  }, [isReady, controls?.since]);

  if (position === undefined) return null;
  return (
    <>
      <pre
        class={isProse(piecesOf(position.text, snapshot)) ? "tw-position tw-prose" : "tw-position"}
        ref={board}
        tabIndex={0}
        aria-live={position.news === undefined ? "polite" : "off"}
        aria-atomic="true"
      >
        <span>
          <StyledText text={position.text} snapshot={snapshot} />
        </span>
      </pre>
      {isReady && (
        <Moves
          key={controls.since}
          game={game}
          position={position}
          marked={marked}
          controls={controls}
        />
      )}
    </>
  );
}

/** Names have any length, so text that has them and is not laid out with spaces can wrap. */
function isProse(pieces: readonly Piece[]): boolean {
  const own = pieces.filter(({ seat }) => seat === undefined);
  return own.length < pieces.length && !own.some(({ text }) => text.includes("  "));
}
