import type { JSX } from "preact";
import { nameOf } from "../../board/index.js";
import type { ReviewedMove, Snapshot } from "../../client/index.js";
import { gradeOf, SIGNS } from "../../core/grades.js";
import { GRADE_WORDS } from "./grade-words.js";
import { measureOf } from "./measures.js";

/** How many bars fit with their numbers. A longer match shows those round the current move. */
const MOST_BARS = 10;

interface ChartProps {
  readonly moves: readonly ReviewedMove[];
  readonly snapshot: Snapshot;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** A bar for each move, which leads to it. */
export function Chart({ moves, snapshot, step, onStep }: ChartProps): JSX.Element | null {
  const measure = measureOf(moves);
  if (measure === undefined) return null;
  const first = Math.max(0, Math.min(step - MOST_BARS / 2, moves.length - MOST_BARS));
  // Each bar is from its mover's side, so one seat's stand out. A spectator follows whoever moves.
  const side = snapshot.seat === "spectator" ? (moves[step] ?? moves[0])!.seat : snapshot.seat;

  return (
    <figure class="tw-card tw-chart">
      <figcaption>
        {measure.caption}{" "}
        <small>
          {measure.note} {moves.some(({ seat }) => seat !== side) && "Others' moves are grey."}
        </small>
      </figcaption>
      <div>
        {moves.slice(first, first + MOST_BARS).map((move, offset) => {
          const { version, number, undone, seat } = move;
          const grade = gradeOf(move);
          const bar = measure.barOf(move);
          return (
            <button
              key={version}
              class={`tw-${grade}${seat === side ? "" : " tw-other"}${undone ? " tw-undone" : ""}`}
              aria-current={first + offset === step}
              onClick={() => onStep(first + offset)}
            >
              <span class="tw-unseen">
                Move {number}
                {snapshot.seats.length > 1 && ` by ${nameOf(snapshot, seat)}`}
                {undone && ", taken back"}, {GRADE_WORDS[grade]}. {bar?.words}
              </span>
              <small aria-hidden="true">{bar?.figure ?? "–"}</small>
              <b style={{ "--share": bar?.lost ?? 0 }} />
              <i style={{ "--share": bar?.kept ?? 0 }} />
              <small aria-hidden="true">
                {number}
                {SIGNS[grade]}
              </small>
            </button>
          );
        })}
      </div>
    </figure>
  );
}
