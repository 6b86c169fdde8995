import type { Ended } from "../../core/match/scores.js";
import type { Seat } from "../../core/vocabulary.js";
import { type Digest, digest } from "../digest.js";
import { Unsuited } from "../unsuited.js";
import type { Budget } from "./budget.js";
import type { Positions } from "./positions.js";
import { column, positionTable } from "./tables.js";

/** A deeper search could overflow the stack. */
const DEEPEST = 1000;
/** Moves share a place in the history if their digests agree in these bits. */
const HISTORY_MASK = 2 ** 12 - 1;

/** A number that one seat wants high, and the other low. */
export interface Measure {
  readonly seat: Seat;
  atEnd(status: Ended): number;
  /** What each move takes off it. */
  readonly perMove: number;
  /** The bounds of any unfinished position, as far as they are known. */
  lowest: number;
  highest: number;
}

interface Child {
  readonly move: unknown;
  readonly state: unknown;
  readonly seat: Seat;
}

interface OpenChild {
  readonly child: Child;
  readonly position: Digest;
  /** The move's place in the history. */
  readonly place: number;
}

/**
 * Gives the function that measures a position. Below `floor` it gives only an upper bound. It closes in
 * by alpha-beta searches that each ask one question of yes or no, and share a table, as in Plaat's MTD.
 */
export function minimax(
  measure: Measure,
  positions: Positions,
  budget: Budget,
): (state: unknown, floor?: number) => number {
  const table = positionTable(budget);
  // Each position's lower bound, and then its upper one.
  const bounds = column(Float64Array, budget);
  const path: number[] = [];
  // The work that each move has ended by settling a question, less that of trying it in vain.
  const history = new Float64Array(2 * (HISTORY_MASK + 1));

  /** A bound on the measure: a lower one if that is at least `target`, and otherwise an upper one. */
  function test(state: unknown, seat: Seat, position: Digest, target: number): number {
    if (measure.highest < target) return measure.highest;
    let number = table.find(position);
    if (number === -1) {
      number = table.add(position);
      bounds.push(-Infinity);
      bounds.push(Infinity);
    } else if (measure.perMove === 0 && path.includes(number)) {
      // Where moves cost something, the target limits the depth, and a repeat does no harm.
      throw new Unsuited();
    }
    const known = knownBound(number, target);
    if (known !== undefined) return known;
    if (path.push(number) > DEEPEST) throw new Unsuited();
    const bound = testMoves(state, seat, target + measure.perMove) - measure.perMove;
    path.pop();
    bounds.items[2 * number + (bound >= target ? 0 : 1)] = bound;
    return bound;
  }

  function knownBound(number: number, target: number): number | undefined {
    if (number === -1) return undefined;
    const lower = bounds.items[2 * number]!;
    const upper = bounds.items[2 * number + 1]!;
    return lower >= target ? lower : upper < target ? upper : undefined;
  }

  /** Looks at the cheapest moves first: those that end the game, and then those to known positions. */
  function testMoves(state: unknown, seat: Seat, target: number): number {
    const wantsHigh = seat === measure.seat;
    let best = wantsHigh ? -Infinity : Infinity;
    function settles(bound: number): boolean {
      best = wantsHigh ? Math.max(best, bound) : Math.min(best, bound);
      return bound >= target === wantsHigh;
    }

    const children: Child[] = [];
    for (const move of positions.orderedMovesOf(state, seat)) {
      budget.checkTime();
      const next = positions.stateAfter(state, seat, move);
      const status = positions.statusOf(next);
      if (status.toMove) children.push({ move, state: next, seat: status.toMove[0]! });
      else if (settles(measure.atEnd(status))) return best;
    }

    const open: OpenChild[] = [];
    for (const child of children) {
      const position = positions.digestOf(child.state);
      const known = knownBound(table.find(position), target);
      if (known === undefined)
        open.push({ child, position, place: 2 * (digest(child.move).low & HISTORY_MASK) + seat });
      else if (settles(known)) return best;
    }

    if (!positions.hasOrder) open.sort((one, other) => history[other.place]! - history[one.place]!);
    const statesBefore = budget.states();
    const settler = open.findIndex(({ child, position }) =>
      settles(test(child.state, child.seat, position, target)),
    );
    const work = 1 + budget.states() - statesBefore;
    for (let tried = 0; tried <= settler; tried++)
      history[open[tried]!.place]! += tried === settler ? work : -work;
    return best;
  }

  return (state, floor = -Infinity) => {
    const status = positions.statusOf(state);
    if (status.outcomes) return measure.atEnd(status);
    const position = positions.digestOf(state);
    let [lower, upper] = [-Infinity, Infinity];
    for (;;) {
      [lower, upper] = [Math.max(lower, measure.lowest), Math.min(upper, measure.highest)];
      if (lower >= upper || upper < floor) return upper;
      const target = targetBetween(lower, upper);
      path.length = 0;
      const bound = test(state, status.toMove[0]!, position, target);
      if (bound >= target) lower = bound;
      else upper = bound;
    }
  };
}

/** A number above the lower bound and not above the upper one, so that either answer narrows them. */
function targetBetween(lower: number, upper: number): number {
  if (lower === -Infinity) return upper === Infinity ? 0 : upper;
  if (upper === Infinity) return lower + Math.max(1, Math.abs(lower)) * 1e-9;
  const middle = (lower + upper) / 2;
  return middle > lower ? middle : upper;
}
