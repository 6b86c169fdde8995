import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOf, singleClick } from "../../board/index.js";
import type { GameInfo, Snapshot } from "../../client/index.js";
import { ignoreSecondTap } from "../hooks/steady.js";
import { Title } from "../parts/title.js";
import type { Place } from "../route.js";
import { sidesOf } from "../saved/saved-seats.js";
import "./passing.css";

export interface PassingProps {
  readonly games: readonly GameInfo[];
  readonly id: string;
  /** Shows the match from one side, below what `above` makes of its snapshot. */
  readonly children: (place: Place, above: (snapshot: Snapshot) => JSX.Element) => JSX.Element;
}

/**
 * A match whose players pass one device round. It follows the turn. Where there are secrets it waits to
 * be passed, and shows nothing until the next player has it, after a reload too.
 */
export function Passing({ games, id, children }: PassingProps): JSX.Element {
  const [latest] = useState(() => sidesOf(id)[0]!);
  const { game: name, seats = [], toMove = [], outcome } = latest;
  const hasSecrets = !games.find((game) => game.name === name)?.hidesNothing;
  const [seat, setSeat] = useState(() => nextPerson({ seats, toMove }) ?? latest.seat);
  const [isCovered, setIsCovered] = useState(hasSecrets && outcome === "playing");

  function passTo(next: number): void {
    setSeat(next);
    setIsCovered(hasSecrets);
  }
  const above = (snapshot: Snapshot): JSX.Element => (
    <HandOver {...{ snapshot, hasSecrets }} onPass={passTo} />
  );
  if (!isCovered) return children({ id, seat }, above);

  const who = nameOf({ seats }, seat);
  return (
    <section class="tw-card tw-sheet">
      <Title>{`Pass the device to ${who}`}</Title>
      <p>The next screen shows what only {who} may see.</p>
      <button class="tw-primary" onClick={singleClick(() => setIsCovered(false))}>
        I am {who}
      </button>
    </section>
  );
}

interface HandOverProps {
  readonly snapshot: Snapshot;
  readonly hasSecrets: boolean;
  readonly onPass: (seat: number) => void;
}

function HandOver({ snapshot, hasSecrets, onPass }: HandOverProps): JSX.Element | null {
  const next = snapshot.toMove.some((seat) => seat === snapshot.seat && !snapshot.seats[seat]?.left)
    ? undefined
    : nextPerson(snapshot);
  useLayoutEffect(() => void (next === undefined || hasSecrets || onPass(next)), [next]);
  if (next === undefined || !hasSecrets) return null;
  return (
    <button
      class="tw-primary tw-pass"
      onClick={singleClick(() => (ignoreSecondTap(), onPass(next)))}
    >
      Hide this, and pass to {nameOf(snapshot, next)}
    </button>
  );
}

function nextPerson({ seats, toMove }: Pick<Snapshot, "seats" | "toMove">): number | undefined {
  return toMove.find((seat) => seats[seat]?.bot === undefined && !seats[seat]?.left);
}
