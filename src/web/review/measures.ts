import type { ReviewedMove } from "../../client/index.js";
import { capitalised } from "../wording/words.js";

/** Above this, the later bars would be too low to see on a plain scale. */
const MOST_LINEAR = 30;

/** What a chart's bars stand for. */
export interface Measure {
  readonly caption: string;
  /** How to read the bars. */
  readonly note: string;
  /** A move that has no such number has no bar. */
  readonly barOf: (move: ReviewedMove) => Bar | undefined;
}

interface Bar {
  readonly figure: string;
  /** What a screen reader says in its place. */
  readonly words: string;
  /** The heights of the bar and of the part on top of it, where the whole chart has 1. */
  readonly kept: number;
  readonly lost?: number;
}

/** What each move cost, or failing that how much was open before it. */
export function measureOf(moves: readonly ReviewedMove[]): Measure | undefined {
  return costOf(moves) ?? remainingOf(moves);
}

function costOf(moves: readonly ReviewedMove[]): Measure | undefined {
  const payoffs = moves.flatMap(({ payoff }) => payoff ?? []);
  if (payoffs.length === 0) return undefined;
  const { isScore } = payoffs[0]!;
  const values = payoffs.flatMap(({ best, played }) => [best, played]);
  // Scores can be negative, and the bars then stand on the lowest.
  const low = values.reduce((one, other) => Math.min(one, other), 0);
  const span = (isScore ? values.reduce((one, other) => Math.max(one, other)) - low : 1) || 1;
  // Ten bars have no room for a per cent sign each.
  const write = (value: number): string => abbreviated(isScore ? value : Math.round(100 * value));
  const [name, unit] = isScore ? ["Expected score", ""] : ["Chance of winning", "%"];
  return {
    caption: `${name} after each move${unit && ", in\u00A0%"}`,
    note: `Stripes show what it lost.${isScore ? "" : " A draw counts as half a win."}`,
    barOf({ payoff }) {
      if (payoff === undefined) return undefined;
      const { best, played } = payoff;
      const fall = best > played ? `, down from ${write(best)}${unit}` : "";
      return {
        figure: write(played),
        words: `${name}: ${write(played)}${unit}${fall}`,
        kept: (played - low) / span,
        lost: Math.max(0, best - played) / span,
      };
    },
  };
}

function remainingOf(moves: readonly ReviewedMove[]): Measure | undefined {
  const unit = moves.find(({ before }) => before)?.before?.unit;
  if (unit === undefined) return undefined;
  const most = moves.reduce((high, { before }) => Math.max(high, before?.amount ?? 0), 1);
  const scale = most > MOST_LINEAR ? Math.log1p : Number;
  const name = `${capitalised(unit)} left`;
  return {
    caption: `${name} before each move`,
    note: most > MOST_LINEAR ? "(log scale)" : "",
    barOf({ before }) {
      if (before === undefined) return undefined;
      const figure = `${before.exact ? "" : "≈"}${abbreviated(before.amount)}`;
      return { figure, words: `${name}: ${figure}`, kept: scale(before.amount) / scale(most) };
    },
  };
}

/** A number in about four characters. */
function abbreviated(amount: number): string {
  const size = Math.abs(amount);
  if (size < 10_000) return String(Number(amount.toFixed(size < 10 ? 1 : 0)));
  const notation = size < 1e15 ? "compact" : "scientific";
  return amount.toLocaleString("en", { notation, maximumSignificantDigits: 2 });
}
