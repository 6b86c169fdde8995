import { type Random, randomOver } from "../base/random.js";

/** One way that chance can fall. */
export interface Possibility<Value> {
  readonly value: Value;
  readonly probability: number;
}

/** Chance can fall in more ways than were to be listed. */
export class TooManyOutcomes extends Error {}

/**
 * Runs `draw` once for each way that its draws can fall. It counts through them like an odometer,
 * whose wheels are found as they are asked for, so a later draw may depend on an earlier one.
 */
export function* possibilities<Value>(
  draw: (random: Random) => Value,
  most: number,
): Iterable<Possibility<Value>> {
  const wheels: { readonly bound: number; at: number }[] = [];
  let [drawn, ways] = [0, 1];
  const random = randomOver((bound) => {
    // The probabilities add up to 1, so there are at most as many ways as 1 over the least of them.
    if ((ways *= bound) > most) throw new TooManyOutcomes();
    return (wheels[drawn++] ??= { bound, at: 0 }).at;
  });

  do {
    [drawn, ways] = [0, 1];
    const value = draw(random);
    yield { value, probability: 1 / ways };
    while (wheels.length > 0 && ++wheels.at(-1)!.at === wheels.at(-1)!.bound) wheels.pop();
  } while (wheels.length > 0);
}
