// The generalised sequential probability ratio test, in logistic Elo, with both errors at 5%.
import { sum } from "../../base/sequences.js";
import { expectedScore } from "./ratings.js";

const ERROR_RATE = 0.05;
/** The test ends when the log likelihood ratio is this far from 0. */
export const SPRT_BOUND: number = Math.log((1 - ERROR_RATE) / ERROR_RATE);
/** The weight of a clean win and a clean loss, which must be possible even before one is seen. */
const UNSEEN = 1e-3;
const HALVINGS = 60;

/** A score from 0 to 1, and how often it came. */
export type Frequency = readonly [score: number, count: number];

/** How much likelier these scores are from a player who is `elo1` ahead than from one who is `elo0` ahead. */
export function logLikelihoodRatio(seen: readonly Frequency[], elo0: number, elo1: number): number {
  const all: Frequency[] = [...seen, [0, UNSEEN], [1, UNSEEN]];
  return logLikelihood(all, expectedScore(elo1)) - logLikelihood(all, expectedScore(elo0));
}

/**
 * Of the likeliest distribution that has this mean, up to a constant. That one gives each score its
 * frequency divided by 1 + tilt × (score − mean), for the one tilt at which the mean comes out right.
 */
function logLikelihood(frequencies: readonly Frequency[], mean: number): number {
  const excessAt = (tilt: number): number =>
    sum(
      frequencies.map(([score, count]) => (count * (score - mean)) / (1 + tilt * (score - mean))),
    );
  let [least, most] = [-1 / (1 - mean), 1 / mean];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (least + most) / 2;
    if (excessAt(middle) > 0) least = middle;
    else most = middle;
  }
  return -sum(frequencies.map(([score, count]) => count * Math.log1p(least * (score - mean))));
}
