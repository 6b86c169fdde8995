import { loneScore } from "../core/scores.js";
import type { Outcome, Seat, Status } from "../core/vocabulary.js";

export const DRAW = 0.5;
const WORTH: Readonly<Record<Outcome, number>> = { won: 1, draw: DRAW, lost: 0 };

/**
 * Gives a function that says what the end of an imagined game is worth to a seat, from 0 to 1. In a
 * game that has only a score, that is its place between the lowest and the highest met so far.
 */
export function valuer(): (status: Status | undefined, seat: Seat) => number {
  let [lowest, highest] = [Infinity, -Infinity];
  return (status, seat) => {
    const score = status && loneScore(status);
    if (score === undefined) return WORTH[status?.outcomes?.[seat] ?? "draw"];
    lowest = Math.min(lowest, score);
    highest = Math.max(highest, score);
    return lowest === highest ? DRAW : (score - lowest) / (highest - lowest);
  };
}
