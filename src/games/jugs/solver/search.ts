import { range } from "turnwise/base";
import { OUTSIDE, type PlayerMsg, type Puzzle } from "../puzzle.js";
import { bitmapStore } from "./bitmap-store.js";
import { hashStore } from "./hash-store.js";
import { extended, MOST_CHILDREN, type StateStore } from "./store.js";

/** A state's number, and the place of its slot in a hash table, must fit in 31 bits. */
const MOST_ROOM = 2 ** 29;
/** Trying a pour is a lookup, and then one unit of work for each jug that is compared or copied. */
const LOOKUP_WORK = 30;
const WORK_BETWEEN_REPORTS = 10_000_000;
/** A few dozen states at a time are enough to keep memory busy. */
const BATCH = 64;

export interface SearchLimits {
  readonly states: number;
  readonly bytes: number;
  /** A repeatable measure of time: some hundreds of millions a second, for any number of jugs. */
  readonly work: number;
}

export interface SearchOptions {
  /** Go on past the goal, to count every reachable state. */
  readonly explore?: boolean;
  /** Called several times a second with the number of states seen. */
  readonly onProgress?: (states: number) => void;
}

export interface SearchResult {
  /** How many were seen, the start included. */
  readonly states: number;
  /** A shortest way to the goal, or else to the first state that came nearest: maybe the start. */
  readonly moves: readonly PlayerMsg[];
  /** By how many litres `moves` miss the goal: 0 for a solution. */
  readonly gap: number;
  /** The limit that cut the search short, if one did. */
  readonly stoppedBy?: keyof SearchLimits;
}

/** Breadth-first search, which meets each state first by a shortest way. */
export function search(
  puzzle: Puzzle,
  limits: SearchLimits,
  { explore = false, onProgress }: SearchOptions = {},
): SearchResult {
  const { jugs, tap, drain } = puzzle;
  // The bitmap counts on the water's total staying the same.
  const bitmap = tap || drain ? undefined : bitmapStore(jugs, limits.bytes / 4);
  const store = bitmap ?? hashStore(jugs, puzzle);
  const mostChildren = jugs.length * (jugs.length - 1 + (tap ? 1 : 0) + (drain ? 1 : 0));
  const gapOf = gapMeasure(puzzle);
  const batch = Math.min(BATCH, Math.floor(MOST_CHILDREN / mostChildren));
  const batchParents = new Int32Array(batch * mostChildren);
  let parents = new Int32Array(1);
  let room = 1;
  let nearest = 0;
  let gap = gapOf(store.read(0));
  let work = 0;
  let nextReport = WORK_BETWEEN_REPORTS;

  /**
   * Doubles the room, if memory can hold both the new arrays and the old ones, which are half as
   * large.
   */
  function grow(): boolean {
    const larger = room * 2;
    const bytes = store.bytesFor(larger) + larger * parents.BYTES_PER_ELEMENT;
    if (larger > MOST_ROOM || bytes * 1.5 > limits.bytes) return false;
    try {
      store.grow(larger);
      // Once the goal is found, no way to a later state is wanted.
      if (gap > 0) parents = extended(parents, new Int32Array(larger));
      room = larger;
      return true;
    } catch (thrown) {
      // The platform has less to give than the caller allowed.
      if (thrown instanceof RangeError) return false;
      throw thrown;
    }
  }

  function result(states: number, stoppedBy?: keyof SearchLimits): SearchResult {
    return { states, moves: wayTo(nearest, parents, store), gap, stoppedBy };
  }

  for (let first = 0, end = 0; first < store.size(); first = end) {
    if (gap === 0 && !explore) break;
    const known = store.size();
    end = Math.min(known, first + batch);
    if (work > limits.work) return result(known, "work");
    while (known + (end - first) * mostChildren > room) if (!grow()) return result(known, "bytes");

    work += store.expand(first, end, batchParents) * (LOOKUP_WORK + jugs.length);
    const seen = Math.min(store.size(), limits.states);
    for (let child = known; child < seen && gap > 0; child++) {
      parents[child] = batchParents[child - known]!;
      const miss = gapOf(store.read(child));
      if (miss < gap) [nearest, gap] = [child, miss];
    }
    if (store.size() > seen && (gap > 0 || explore)) return result(seen, "states");

    if (work >= nextReport) {
      nextReport = work + WORK_BETWEEN_REPORTS;
      onProgress?.(seen);
    }
  }
  return result(gap === 0 && !explore ? nearest + 1 : store.size());
}

/** Measures by how many litres some amounts miss the goal. It gives 0 just where `isSolved` holds. */
function gapMeasure({ goal, anyJug, goalAmounts }: Puzzle): (amounts: ArrayLike<number>) => number {
  if (goalAmounts) {
    return (amounts) =>
      goalAmounts.reduce(
        (most, wanted, jug) => Math.max(most, Math.abs(amounts[jug]! - wanted)),
        0,
      );
  }
  if (!anyJug) return (amounts) => Math.abs(amounts[goal.jug]! - goal.amount);
  return (amounts) => {
    let least = Infinity;
    for (let jug = 0; jug < amounts.length; jug++)
      least = Math.min(least, Math.abs(amounts[jug]! - goal.amount));
    return least;
  };
}

/**
 * Rebuilds the moves from the states: each is from the jug that lost water to the one that gained.
 * If none lost, the water came from the tap, and if none gained, it went down the drain.
 */
function wayTo(end: number, parents: Int32Array, store: StateStore): PlayerMsg[] {
  const later = Float64Array.from(store.read(end));
  // A way may be millions of moves long, so equal moves share one object.
  const shared = range(later.length + 1).map((): PlayerMsg[] => []);
  const moves: PlayerMsg[] = [];
  for (let state = end; state !== 0; state = parents[state]!) {
    const earlier = store.read(parents[state]!);
    let [from, to] = [OUTSIDE, OUTSIDE];
    for (let jug = 0; jug < later.length; jug++) {
      if (later[jug]! < earlier[jug]!) from = jug;
      if (later[jug]! > earlier[jug]!) to = jug;
      later[jug] = earlier[jug]!;
    }
    moves.push((shared[from - OUTSIDE]![to - OUTSIDE] ??= { from, to }));
  }
  return moves.toReversed();
}
