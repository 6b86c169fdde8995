import { err, ok, type Result } from "../../base/result.js";

/** Why a search gave no answer: the limit that it met, or else a reason that follows the game's name in a sentence. */
export type Obstacle =
  | { readonly type: "maxStates" | "maxMegabytes" | "timeLeft" }
  | { readonly type: "uncovered"; readonly why: string };

/** Carries an obstacle out of the depths of a search. */
export class Stopped extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super("The search was stopped.");
    this.obstacle = obstacle;
  }
}

export function notCovered(why: string): Stopped {
  return new Stopped({ type: "uncovered", why });
}

export function unlessStopped<Value>(search: () => Value): Result<Value, Obstacle> {
  try {
    return ok(search());
  } catch (thrown) {
    if (thrown instanceof Stopped) return err(thrown.obstacle);
    throw thrown;
  }
}
