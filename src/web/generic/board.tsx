import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Styled } from "../../base/styled.js";
import type { Board as Position } from "../../client/index.js";
import type { MatchBoardProps } from "../match-board.js";
import { useLoaded } from "../requests.js";
import { Moves } from "./moves.js";
import "./generic.css";

/** How many moves are told of. Bots make several before a person has read the first. */
const RECENT = 4;

/** Any game, in the words that the server has for it. */
export function GenericBoard({
  game,
  match,
  snapshot: { version },
  marked,
  controls,
}: MatchBoardProps): JSX.Element | null {
  const [known] = useState(() => new Map<number, Position>());
  const board = useRef<HTMLPreElement>(null);

  async function positionAt(wanted: number): Promise<Position[]> {
    const loaded = known.has(wanted) ? undefined : await match.board(wanted);
    if (loaded?.ok) known.set(wanted, loaded.value);
    return known.has(wanted) ? [known.get(wanted)!] : [];
  }
  const recent = useLoaded(async () => {
    const versions = Array.from(
      { length: Math.min(RECENT, version + 1) },
      (_, back) => version - back,
    );
    return (await Promise.all(versions.map(positionAt))).flat();
  }, [version]);
  const [position] = recent ?? [];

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

  if (recent === undefined || position === undefined) return null;
  const told = recent.filter(({ news }) => news !== undefined).toReversed();
  return (
    <>
      <pre
        class="tw-position"
        ref={board}
        tabIndex={0}
        aria-live={told.length > 0 ? "off" : "polite"}
        aria-atomic="true"
      >
        <span>
          <Text text={position.text} />
        </span>
      </pre>
      <div class="tw-log" role="log" aria-label="The latest moves">
        {told.map(({ version: key, news }) => (
          <p key={key}>
            <Text text={news!} />
          </p>
        ))}
      </div>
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

function Text({ text }: { text: Styled }): JSX.Element {
  if (typeof text === "string") return <>{text}</>;
  if ("style" in text) return <span class={`tw-style-${text.style}`}>{text.text}</span>;
  return (
    <>
      {text.map((piece, index) => (
        <Text key={index} text={piece} />
      ))}
    </>
  );
}
