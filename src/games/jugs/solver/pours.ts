import type { PlayerMsg } from "../puzzle.js";

/** With more jugs, a list for each arrival would take longer to make than it saves. */
const MOST_JUGS_TO_PRUNE = 16;

/**
 * The pours that are worth trying in a state, by its arrival, which is how the search first came to it.
 * Pour number n gives the arrival 2n + 2 if it fills its target, and otherwise 2n + 3. The arrivals 0
 * and 1 rule nothing out.
 */
export interface PourTable {
  /** Where each arrival's pours begin. They end where the next arrival's begin. */
  readonly starts: Int32Array;
  /** A byte for the source, a byte for the target, and 16 bits for the even arrival. */
  readonly pours: Int32Array;
  /** What a litre of that pour adds to a key. */
  readonly steps: Int32Array;
}

/** `weights` has what a litre in each jug adds to a key. Pours keep the order of `moves`. */
export function pourTable(capacities: Int32Array, weights: Int32Array): PourTable {
  const jugs = [...capacities.keys()].filter((jug) => capacities[jug]! > 0);
  const all = jugs.flatMap((from) => jugs.filter((to) => to !== from).map((to) => ({ from, to })));
  const prunes = jugs.length <= MOST_JUGS_TO_PRUNE;
  const starts = [0];
  const pours: number[] = [];
  const steps: number[] = [];
  for (let arrival = 0; arrival < (prunes ? 2 * all.length + 2 : 2); arrival++) {
    const last = all[(arrival >> 1) - 1];
    all.forEach((next, index) => {
      if (last !== undefined && !mayFollow(last, arrival % 2 === 0, next)) return;
      pours.push((next.from << 24) | (next.to << 16) | (prunes ? 2 * index + 2 : 0));
      steps.push(weights[next.to]! - weights[next.from]!);
    });
    starts.push(pours.length);
  }
  return {
    starts: Int32Array.from(starts),
    pours: Int32Array.from(pours),
    steps: Int32Array.from(steps),
  };
}

/** It is false where the pour could only lead to a state that the search has met. */
function mayFollow(last: PlayerMsg, hasFilled: boolean, { from, to }: PlayerMsg): boolean {
  const movesNothing = hasFilled ? to === last.to : from === last.from;
  // It would end the same without the last pour.
  const isReversal = from === last.to && to === last.from;
  // Pours between four jugs end the same in either order, and the other order was tried first.
  const isOutOfOrder = from < last.from && from !== last.to && to !== last.from && to !== last.to;
  return !movesNothing && !isReversal && !isOutOfOrder;
}
