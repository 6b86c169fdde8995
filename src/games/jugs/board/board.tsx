import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count, listOf } from "turnwise/base";
import type { BoardProps } from "turnwise/board";
import { useKeys } from "turnwise/preact";
import type { jugs as game } from "../game.js";
import { goalInWords } from "../goal.js";
import { type Flow, flowBetween, OUTSIDE, type Puzzle } from "../puzzle.js";
import { Count } from "./count.js";
import { Fixture, type FixtureName } from "./fixture.js";
import { type Place, usePicking } from "./picking.js";
import { animatePour } from "./pouring.js";
import { Vessel } from "./vessel.js";

const MOST_IN_A_ROW = 5;
/** The first letters of "fill" and "empty". */
const KEYS = { tap: "f", drain: "e" };

export function Board(props: BoardProps<typeof game>): JSX.Element {
  const { view, snapshot, isLive, undos, marked, play } = props;
  const before = isLive ? props.before : undefined;
  const { jugs, tap, drain } = view;
  const goal = goalInWords(view);
  const { held, pick, putDown } = usePicking(props);
  const table = useRef<HTMLDivElement>(null);
  const flow = before && flowBetween(before, view);
  useLayoutEffect(() => flow && animatePour(table.current!, flow), [snapshot.version]);

  useKeys(
    play &&
      ((key) => {
        if (key === "Escape") putDown();
        const place = placeOfKey(key, view);
        if (place !== undefined) pick(place);
        return place !== undefined;
      }),
  );

  function news(): string {
    if (held === "tap") return "Fill which jug?";
    if (held === "drain") return "Empty which jug?";
    if (held !== undefined) return `Pour jug #${held} into which?`;
    if (before && undos) return describeUndos(undos, view);
    if (flow) return describeFlow(flow, view);
    if (before) return "No water moved.";
    if (!play) return "";
    return tap ? "Pick the tap, or a jug to pour from." : "Pick a jug to pour from.";
  }

  function fixtureButton(name: FixtureName): JSX.Element {
    const isMarked = (name === "tap" ? marked?.from : marked?.to) === OUTSIDE;
    return (
      <button
        class="jug"
        aria-pressed={play && held === name}
        aria-keyshortcuts={KEYS[name]}
        disabled={!play}
        onClick={() => pick(name)}
      >
        <Fixture name={name} />
        <span class="amount">
          <b>{name}</b>
        </span>{" "}
        <span class={isMarked ? "name marked" : "name"}>{name === "tap" ? "fill" : "empty"}</span>
      </button>
    );
  }

  return (
    <>
      <p class="task">
        Get exactly <b>{goal.litres}</b> into <b>{goal.where}</b>
      </p>
      <Count pours={snapshot.moveCount ?? 0} start={props.firstView} />
      <div class="jugs" ref={table} style={layoutOf(view)}>
        {tap && fixtureButton("tap")}
        {jugs.map(({ capacity, amount }, index) => (
          <button
            key={index}
            class="jug"
            aria-pressed={play && held === index}
            disabled={!play}
            onClick={() => pick(index)}
          >
            <Vessel puzzle={view} index={index} />
            <span class="amount">
              <b>{amount}</b>/{capacity}
              <span class="tw-unseen"> litres,</span>
            </span>
            <span class={index === marked?.from || index === marked?.to ? "name marked" : "name"}>
              {index === marked?.from && "from "}
              {index === marked?.to && "into "}
              <span class="tw-unseen">jug </span>#{index}
            </span>
          </button>
        ))}
        {drain && fixtureButton("drain")}
        <svg class="stream" aria-hidden="true">
          <path pathLength={1} />
        </svg>
      </div>
      <p class="tw-news" role="status">
        {news()}
      </p>
    </>
  );
}

/** Many jugs stand in two rows, or more if the longest label needs it. */
function layoutOf({ jugs, tap, drain }: Puzzle): Record<string, number> {
  const places = jugs.length + (tap ? 1 : 0) + (drain ? 1 : 0);
  return {
    "--columns": places > MOST_IN_A_ROW ? Math.ceil(places / 2) : places,
    "--digits": Math.max(...jugs.map(({ capacity }) => String(capacity).length)),
  };
}

function placeOfKey(key: string, { jugs, tap, drain }: Puzzle): Place | undefined {
  if (tap && key === KEYS.tap) return "tap";
  if (drain && key === KEYS.drain) return "drain";
  return /^\d$/.test(key) && Number(key) < jugs.length ? Number(key) : undefined;
}

/** Each undo of a run reads differently, or a screen reader would announce only the first. */
function describeUndos(undos: number, { jugs }: Puzzle): string {
  const taken = `${count(undos, "pour was", "pours were")} taken back.`;
  if (jugs.length === 1 || jugs.length > MOST_IN_A_ROW) return taken;
  const amounts = jugs.map(({ amount }) => String(amount));
  return `${taken} The jugs hold ${listOf(amounts, "and")}.`;
}

function describeFlow({ from, to, litres }: Flow, { jugs }: Puzzle): string {
  const water = count(litres, "litre");
  if (from === OUTSIDE)
    return `${water} went into jug #${to}, which now holds ${jugs[to]!.amount}.`;
  if (to === OUTSIDE)
    return `${water} went out of jug #${from}, which now holds ${jugs[from]!.amount}.`;
  return `${water} went from jug #${from} to jug #${to}, which now holds ${jugs[to]!.amount}.`;
}
