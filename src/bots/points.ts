import { grouped } from "../base/phrases.js";

/** A payoff to at most so many decimal places. */
export function writePoints(points: number, places: number): string {
  // Adding 0 turns the -0 of a small negative number into 0.
  return grouped(Number(points.toFixed(places)) + 0);
}
