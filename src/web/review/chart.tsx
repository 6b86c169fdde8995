import type { JSX } from "preact";
import type { ReviewedMove } from "../../client/index.js";
import { capitalised } from "../words.js";
import { gradeOf } from "./grade.js";

/** How many bars fit with their numbers. A longer match shows those round the current move. */
const MOST_BARS = 10;
/** Above this, the later bars would be too low to see on a plain scale. */
const MOST_LINEAR = 30;

interface ChartProps {
  readonly moves: readonly ReviewedMove[];
  readonly step: number;
  readonly onStep: (step: number) => void;
}

/** How much was still open before each move. */
export function Chart({ moves, step, onStep }: ChartProps): JSX.Element | null {
  const unit = moves.find(({ before }) => before !== undefined)?.before?.unit;
  if (unit === undefined) return null;
  const most = moves.reduce((high, { before }) => Math.max(high, before?.amount ?? 0), 1);
  const scale = most > MOST_LINEAR ? Math.log1p : Number;
  const first = Math.max(0, Math.min(step - MOST_BARS / 2, moves.length - MOST_BARS));

  return (
    <figure class="tw-card tw-chart">
      <figcaption>
        {capitalised(unit)} left before each move
        {most > MOST_LINEAR && <small> (log scale)</small>}
      </figcaption>
      <div>
        {moves.slice(first, first + MOST_BARS).map((move, offset) => {
          const { version, before } = move;
          const { words, sign, look } = gradeOf(move);
          const index = first + offset;
          return (
            <button
              key={version}
              class={`tw-${look}`}
              aria-current={index === step}
              onClick={() => onStep(index)}
            >
              <span class="tw-unseen">
                Move {index + 1}, {words}. {capitalised(unit)} left:
              </span>
              <small>
                {before ? `${before.exact ? "" : "≈"}${abbreviated(before.amount)}` : "–"}
              </small>
              <i style={{ "--share": scale(before?.amount ?? 0) / scale(most) }} />
              <small aria-hidden="true">
                {index + 1}
                {sign}
              </small>
            </button>
          );
        })}
      </div>
    </figure>
  );
}

function abbreviated(amount: number): string {
  if (amount < 10_000) return String(amount);
  const notation = amount < 1e15 ? "compact" : "scientific";
  return amount.toLocaleString("en", { notation, maximumSignificantDigits: 2 });
}
