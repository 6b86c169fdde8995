import type { JSX } from "preact";
import { type BoardProps, defineBoard, nameOf, singleClick } from "turnwise/board";
import { fromComponent, useKeys } from "turnwise/preact";
import type { fourInARow } from "../game.js";
import "./four-in-a-row.css";

type Props = BoardProps<typeof fourInARow>;

const COLOURS = ["Red", "Yellow"];

function Board({ view, snapshot, before, isLive, undos = 0, marked, play }: Props): JSX.Element {
  const { columns, height, turn, lines } = view;
  const earlier = before?.columns ?? [];
  // The last move is the column that grew. After an undo or a lost turn none did, and this is 0.
  const last = 1 + earlier.findIndex((discs, at) => discs.length < columns[at]!.length);
  const undone = undos > 1 ? `${undos} turns were taken back.` : "A move was taken back.";
  const noDisc = undos > 0 ? undone : `The turn passes to ${COLOURS[turn]}.`;
  const news = last ? `${COLOURS[1 - turn]} played column ${last}.` : noDisc;

  useKeys((key) => {
    const isColumn = Number(key) >= 1 && Number(key) <= columns.length;
    if (isColumn) play?.({ column: Number(key) });
    return isColumn;
  });

  function drawColumn(discs: readonly number[], index: number): JSX.Element {
    const column = index + 1;
    const isOpen = play !== undefined && discs.length < height;
    const words = [
      discs.map((seat) => COLOURS[seat]).join(" under ") || "empty",
      column === last && "last move",
      discs.length === height && "full",
      column === marked?.column && "marked",
    ];
    return (
      <button
        class={column === marked?.column ? "column marked" : "column"}
        aria-label={`Column ${column}: ${words.filter(Boolean).join(", ")}`}
        aria-current={column === last}
        aria-disabled={!isOpen}
        onClick={singleClick(() => isOpen && play({ column }))}
      >
        {discs.map((seat, below) => (
          <span class={`disc ${COLOURS[seat]}`} style={{ "--row": below + 1 }} />
        ))}
        <b>{column}</b>
      </button>
    );
  }

  return (
    <div class={`four ${COLOURS[turn]}`} style={{ "--width": columns.length, "--height": height }}>
      <Sides {...snapshot} />
      <div class={isLive ? "rack live" : "rack"}>
        {columns.map(drawColumn)}
        <svg viewBox={`0.5 ${-height - 0.5} ${columns.length} ${height}`} aria-hidden="true">
          {lines.map((line) => (
            <polyline points={line.map(({ column, row }) => `${column},${-row}`).join(" ")} />
          ))}
        </svg>
      </div>
      <p class="tw-news" role="status">
        {before ? news : play && "Pick a column."}
      </p>
    </div>
  );
}

function Sides({ seats, seat: viewer, toMove }: Props["snapshot"]): JSX.Element {
  return (
    <ul class="sides">
      {seats.map((_, seat) => (
        <li aria-current={toMove.includes(seat)}>
          <span class={`disc ${COLOURS[seat]}`} role="img" aria-label={COLOURS[seat]} />
          <bdi>{seat === viewer ? "You" : nameOf({ seats }, seat)}</bdi>
        </li>
      ))}
    </ul>
  );
}

export default defineBoard<typeof fourInARow>({
  howToPlay: "Pick a column, or type its number.",
  mount: fromComponent(Board),
  mountMove: fromComponent(({ move }) => <b>column {move.column}</b>),
  describeEnding({ view: { lines, turn } }) {
    if (lines[0] === undefined) return "The grid is full.";
    const [from, to] = [lines[0][0]!.column, lines[0].at(-1)!.column];
    const where = from === to ? `in column ${from}` : `from column ${from} to column ${to}`;
    return `${COLOURS[1 - turn]} has a line ${where}.`;
  },
});
