import { isList } from "../../base/json.js";
import { count, quote } from "../../base/phrases.js";
import type { Status } from "../vocabulary.js";

/** What is wrong with what `estimate` gave. `end` is how some match ended, which shows whether there are scores. */
export function faultInEstimate(
  payoffs: readonly number[],
  seats: number | undefined,
  end: Status | undefined,
): string | undefined {
  const isWhole = isList(payoffs) && payoffs.length === (seats ?? (payoffs.length || 1));
  if (!isWhole || !payoffs.every(Number.isFinite)) {
    const wanted = seats === undefined ? "a number" : `${count(seats, "number")}, one`;
    return `estimate must give ${wanted} for each seat, not ${quote(payoffs)}.`;
  }
  if (end === undefined || end.scores || payoffs.every((payoff) => payoff >= 0 && payoff <= 1))
    return undefined;
  return `The game has no scores, so estimate must give chances from 0 to 1, not ${quote(payoffs)}.`;
}
