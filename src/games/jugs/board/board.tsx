import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "turnwise/base";
import type { BoardProps } from "turnwise/board";
import { useKeys, useTypeAhead } from "turnwise/preact";
import type { jugs as game } from "../game.js";
import type { Puzzle } from "../puzzle.js";
import type { JugTypes } from "../rules.js";
import { animatePour, type Flow } from "./pouring.js";
import { Vessel } from "./vessel.js";

const MOST_IN_A_ROW = 5;

export function Board(props: BoardProps<typeof game>): JSX.Element {
  const { view, snapshot, isLive, marked, play } = props;
  const before = isLive ? props.before : undefined;
  const { jugs, goal } = view;
  const [held, setHeld] = useState<number>();
  const table = useRef<HTMLDivElement>(null);
  const flow = before && flowBetween(before, view);
  useLayoutEffect(() => flow && animatePour(table.current!, flow), [snapshot.version]);

  const pour = useTypeAhead(props, (move: JugTypes["move"]) => play?.(move));
  function pick(index: number): void {
    if (held !== undefined && held !== index) pour({ from: held, to: index });
    setHeld(held === undefined ? index : undefined);
  }
  useKeys(
    play &&
      ((key) => {
        if (key === "Escape") setHeld(undefined);
        const isJug = /^\d$/.test(key) && Number(key) < jugs.length;
        if (isJug) pick(Number(key));
        return isJug;
      }),
  );

  function news(): string {
    if (held !== undefined) return `Pour jug #${held} into which?`;
    if (flow)
      return `${count(flow.litres, "litre")} went from jug #${flow.from} to jug #${flow.to}, which now holds ${jugs[flow.to]!.amount}.`;
    if (before) return "No water moved.";
    return play ? "Pick a jug to pour from." : "";
  }

  return (
    <>
      <p class="task">
        Get exactly <b>{count(goal.amount, "litre")}</b> into <b>jug #{goal.jug}</b>
      </p>
      <div class="jugs" ref={table} style={layoutOf(view)}>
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
function layoutOf({ jugs }: Puzzle): Record<string, number> {
  return {
    "--columns": jugs.length > MOST_IN_A_ROW ? Math.ceil(jugs.length / 2) : jugs.length,
    "--digits": Math.max(...jugs.map(({ capacity }) => String(capacity).length)),
  };
}

/** An undo moves water too, so this is read off the views. */
function flowBetween(before: Puzzle, after: Puzzle): Flow | undefined {
  const gains = after.jugs.map(({ amount }, index) => amount - before.jugs[index]!.amount);
  const to = gains.findIndex((gain) => gain > 0);
  return to === -1
    ? undefined
    : { from: gains.findIndex((gain) => gain < 0), to, litres: gains[to]! };
}
