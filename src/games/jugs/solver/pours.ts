import type { PlayerMsg } from "../puzzle.js";

/**
 * Which pours are worth trying in a state, by its arrival: how the search first came to it. Arrival 0
 * is the start. Each pour has two more, an even one if it filled its target and else the next.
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
  const starts = [0];
  const pours: number[] = [];
  const steps: number[] = [];
  for (let arrival = 0; arrival < 2 * all.length + 2; arrival++) {
    const last = all[(arrival >> 1) - 1];
    all.forEach((next, index) => {
      if (last !== undefined && !mayFollow(last, arrival % 2 === 0, next)) return;
      pours.push((next.from << 24) | (next.to << 16) | (2 * index + 2));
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

/** A breadth-first search has already met whatever the pours that may not follow would lead to. */
function mayFollow(last: PlayerMsg, hasFilled: boolean, { from, to }: PlayerMsg): boolean {
  const movesNothing = hasFilled ? to === last.to : from === last.from;
  // It would end the same without the last pour.
  const isReversal = from === last.to && to === last.from;
  // Pours between four jugs end the same in either order, and the other order was tried first.
  const isOutOfOrder = from < last.from && from !== last.to && to !== last.from && to !== last.to;
  return !movesNothing && !isReversal && !isOutOfOrder;
}
