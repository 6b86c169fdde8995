import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "turnwise/board";
import { useTypeAhead } from "turnwise/preact";
import type { jugs as game } from "../game.js";
import { OUTSIDE, type PlayerMsg } from "../puzzle.js";
import type { FixtureName } from "./fixture.js";

/** What a player can pick: a jug by its number, the tap or the drain. */
export type Place = number | FixtureName;

interface Picking {
  /** The first half of a pour. */
  readonly held?: Place;
  readonly pick: (place: Place) => void;
  readonly putDown: () => void;
}

/**
 * Makes a pour of each two picks. A pick belongs to the version on show, and is put down when that
 * passes. One that is made ahead of the server belongs to the version that its answers lead to.
 */
export function usePicking(props: BoardProps<typeof game>): Picking {
  const { snapshot, isBusy, play } = props;
  const [held, setHeld] = useState<Place>();
  const putDown = (): void => setHeld(undefined);

  // These must run before the effect of `useTypeAhead`, which may send the next pour at once.
  const isAhead = useRef(false);
  useLayoutEffect(() => void (isAhead.current || putDown()), [snapshot.version]);
  useLayoutEffect(() => void (isAhead.current &&= isBusy), [snapshot.version, isBusy]);
  const pour = useTypeAhead(props, (move: PlayerMsg) => {
    isAhead.current = true;
    play?.(move);
  });

  function pick(place: Place): void {
    const move = held === undefined ? undefined : moveBetween(held, place);
    if (move) pour(move);
    isAhead.current ||= isBusy;
    setHeld(move || held === place ? undefined : place);
  }
  return { held: play && held, pick, putDown };
}

/** The tap only gives and the drain only takes, so either may be picked before its jug or after. */
function moveBetween(first: Place, second: Place): PlayerMsg | undefined {
  if (typeof first !== "number")
    return typeof second === "number" ? moveBetween(second, first) : undefined;
  if (second === "tap") return { from: OUTSIDE, to: first };
  if (second === "drain") return { from: first, to: OUTSIDE };
  return first === second ? undefined : { from: first, to: second };
}
