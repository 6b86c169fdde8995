// A quick method tries itself on a game, and gives way to a more general one when it meets what it cannot handle.
import { type Random, systemRandom, watched } from "../base/random.js";
import type { Status } from "../core/vocabulary.js";

/** Thrown by a method that does not suit the game. */
export class Unsuited extends Error {}

/** For a method that cannot handle chance. */
export const noChance: Random = watched(systemRandom, () => {
  throw new Unsuited();
});

/** Whether a status could be that of a game for one seat. */
export function isForOne({ toMove, outcomes }: Status): boolean {
  return toMove ? toMove.every((seat) => seat === 0) : outcomes.length === 1;
}
