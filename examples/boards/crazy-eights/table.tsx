import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, range } from "turnwise/base";
import { type BoardProps, type MoveProps, nameOf, singleClick } from "turnwise/board";
import type game from "../../crazy-eights.js";
import { Card, nameOfCard, sorted } from "./cards.js";

type Props = BoardProps<typeof game>;

/** What a seat did in its turn. `card` is the one that it played. */
interface Deed {
  readonly seat: number;
  readonly verb: "played" | "drew" | "passed";
  readonly card?: string;
}

const DECK_SIZE = 52;
const MOST_BACKS = 8;
/** Enough of the pile to show a whole round. */
const PILE_SHOWN = 4;
/** A larger hand gets smaller cards. */
const SMALL_HAND = 10;

export function Table(props: Props): JSX.Element {
  const { view, snapshot, isLive } = props;
  const last = lastDeed(props);
  const round = useRound(props, last);
  const { length } = view.handSizes;
  // The others sit in the order in which they follow the viewer.
  const own = snapshot.seat;
  const others =
    own === "spectator" ? range(length) : range(length - 1).map((at) => (own + 1 + at) % length);

  return (
    <div class={isLive ? "eights live" : "eights"}>
      <ul class="seats" aria-label="Hands">
        {others.map((seat) => (
          <Seat key={seat} {...props} seat={seat} deed={round.find((deed) => deed.seat === seat)} />
        ))}
      </ul>
      <div class="felt">
        <Stock {...props} isLast={last !== undefined && last.card === undefined} />
        <div
          class="pile"
          role="img"
          aria-label={`Top card: ${nameOfCard(view.pile[0]!)}`}
          aria-current={last?.card !== undefined}
        >
          {view.pile
            .slice(0, PILE_SHOWN)
            .toReversed()
            .map((card) => (
              <Card key={card} card={card} />
            ))}
        </div>
      </div>
      <p class="tw-news" role="status">
        {last && describe(props, last)} {adviceOf(props)}
      </p>
      {own !== "spectator" && <Hand {...props} />}
    </div>
  );
}

export function MoveInWords({ move }: MoveProps<typeof game>): JSX.Element {
  return <b>{move.type === "play" ? `the ${nameOfCard(move.card)}` : "a draw from the stock"}</b>;
}

function Seat({
  view,
  snapshot,
  marked,
  seat,
  deed,
}: Props & { seat: number; deed?: Deed }): JSX.Element {
  const size = view.handSizes[seat]!;
  const isToMove = snapshot.toMove.includes(seat);
  return (
    <li aria-current={isToMove}>
      <bdi>{nameOf(snapshot, seat)}</bdi>
      <span class="fan">
        {range(Math.min(size, MOST_BACKS)).map((index) => (
          <i key={index} class="back" />
        ))}
      </span>
      <b>{count(size, "card")}</b>
      {/* In a review, the marked card can be in a hand that the viewer does not see. */}
      {isToMove && marked?.type === "play" ? (
        <small class="marked">
          plays <Card card={marked.card} look="chip" />
        </small>
      ) : (
        <small>
          {deed?.verb} {deed?.card && <Card card={deed.card} look="chip" />}
        </small>
      )}
    </li>
  );
}

function Stock({ view, moves, marked, play, isLast }: Props & { isLast: boolean }): JSX.Element {
  const size = stockOf(view);
  const canDraw = play !== undefined && moves?.[0]?.type === "draw";
  const isMarked = marked?.type === "draw";
  return (
    <button
      class={isMarked ? "stock marked" : "stock"}
      aria-current={isLast}
      aria-disabled={!canDraw}
      onClick={singleClick(() => canDraw && play({ type: "draw" }))}
    >
      <span class={size > 0 ? "back" : "gap"}>
        <b>{size > 0 ? "Draw" : "Pass"}</b> <small>{size} left</small>
        {isMarked && <span class="tw-unseen">, marked</span>}
      </span>
    </button>
  );
}

function Hand({ view, before, moves, marked, play }: Props): JSX.Element {
  const cards = sorted(view.hand);
  const hand = useRef<HTMLDivElement>(null);
  // A played card's button goes, so the keyboard's focus passes to its neighbour.
  const playedAt = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (playedAt.current !== undefined && document.activeElement === document.body) {
      const buttons = hand.current!.querySelectorAll("button");
      buttons[Math.min(playedAt.current, buttons.length - 1)]?.focus({ preventScroll: true });
    }
    playedAt.current = undefined;
  }, [cards.length]);

  function drawCard(card: string, index: number): JSX.Element {
    const canPlay = moves?.some((move) => move.type === "play" && move.card === card) ?? false;
    const isMarked = marked?.type === "play" && marked.card === card;
    const isNew = before !== undefined && !before.hand.includes(card);
    function pick(): void {
      if (!canPlay) return;
      playedAt.current = index;
      play?.({ type: "play", card });
    }
    return (
      <button
        key={card}
        class={isMarked ? "marked" : undefined}
        aria-label={`${nameOfCard(card)}${isNew ? ", just drawn" : ""}${isMarked ? ", marked" : ""}`}
        aria-current={isNew}
        aria-disabled={!canPlay}
        onClick={singleClick(pick)}
      >
        <Card card={card} />
      </button>
    );
  }

  return (
    <div
      ref={hand}
      class={`hand ${cards.length > SMALL_HAND ? "large" : ""} ${play ? "to-play" : ""}`}
      role="group"
      aria-label={`Your hand: ${count(cards.length, "card")}`}
    >
      {cards.map(drawCard)}
    </div>
  );
}

function lastDeed({ view, before }: Props): Deed | undefined {
  if (before === undefined) return undefined;
  const seat = before.turn;
  if (view.pile.length > before.pile.length) return { seat, verb: "played", card: view.pile[0] };
  return { seat, verb: view.passes > 0 ? "passed" : "drew" };
}

/** Each seat's latest deed, if the page saw it. Bots make several before a person has read the first. */
function useRound({ snapshot: { version, seats }, isLive }: Props, last: Deed | undefined): Deed[] {
  const [seen] = useState(() => new Map<number, Deed>());
  if (last) seen.set(version, last);
  return range(isLive ? seats.length : 1).flatMap((back) => seen.get(version - back) ?? []);
}

function describe({ view, before, snapshot }: Props, { seat, verb, card }: Deed): string {
  const who = seat === snapshot.seat ? "You" : nameOf(snapshot, seat);
  if (verb === "passed") return `${who} passed.`;
  const known = card ?? view.hand.find((each) => !before?.hand.includes(each));
  return `${who} ${verb} ${known ? `the ${nameOfCard(known)}` : "a card"}.`;
}

function adviceOf({ view, moves }: Props): string {
  if (moves === undefined) return "";
  if (moves[0]?.type === "play") return "Pick a card.";
  return `Nothing fits, so ${stockOf(view) > 0 ? "draw" : "pass"}.`;
}

function stockOf({ pile, handSizes }: Props["view"]): number {
  return handSizes.reduce((left, size) => left - size, DECK_SIZE - pile.length);
}
