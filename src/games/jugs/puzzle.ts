import { ok, reject, type Rejection, type Result } from "turnwise";

/** A jug, in whole litres. */
export interface Jug {
  readonly capacity: number;
  readonly amount: number;
}

/** "Jug #`jug` holds exactly `amount` litres." Jugs are counted from 0. */
export interface Goal {
  readonly jug: number;
  readonly amount: number;
}

/** The player's move: a source and a target, never a quantity. */
export interface PlayerMsg {
  readonly from: number;
  readonly to: number;
}

/** Water that has moved. */
export interface Flow extends PlayerMsg {
  readonly litres: number;
}

/** In a move, the tap as its source or the drain as its target. */
export const OUTSIDE = -1;

/**
 * A position. Nothing is hidden, so it is the options, the state, the view and the prompt alike.
 * The optional fields are house rules, and are absent under the usual ones.
 */
export interface Puzzle {
  readonly jugs: readonly Jug[];
  readonly goal: Goal;
  /** The goal's amount counts in any jug, and not only in the one that it names. */
  readonly anyJug?: boolean;
  /** The goal is an amount for every jug. `goal` repeats the first of them. */
  readonly goalAmounts?: readonly number[];
  /** A move from -1 fills a jug to the brim. */
  readonly tap?: boolean;
  /** A move to -1 empties a jug. */
  readonly drain?: boolean;
}

/** Where water can come from and go to. */
type Plumbing = Pick<Puzzle, "jugs" | "tap" | "drain">;

/** The tap is like a jug that never runs dry, and the drain like one that never fills. */
const TAP: Jug = { capacity: Infinity, amount: Infinity };
const DRAIN: Jug = { capacity: Infinity, amount: 0 };

/** The jugs after a pour. */
export function pour(jugs: readonly Jug[], move: PlayerMsg): Result<readonly Jug[], Rejection> {
  const litres = flow({ jugs }, move);
  return litres.ok ? ok(transfer({ jugs }, move, litres.value)) : litres;
}

/** The position after a move, by the puzzle's own house rules. */
export function afterMove(puzzle: Puzzle, move: PlayerMsg): Result<Puzzle, Rejection> {
  const litres = flow(puzzle, move);
  return litres.ok ? ok(transferred(puzzle, move, litres.value)) : litres;
}

/** How much a move carries: water flows until the source is empty or the target is full. */
export function flow(plumbing: Plumbing, move: PlayerMsg): Result<number, Rejection> {
  const { jugs } = plumbing;
  const { from, to } = move;
  const source = isFilling(plumbing, move) ? TAP : jugs[from];
  const target = isEmptying(plumbing, move) ? DRAIN : jugs[to];
  if (source === undefined || target === undefined) {
    const missing = source === undefined ? from : to;
    return reject(
      "NoSuchJug",
      `There is no jug #${missing}: they run from #0 to #${jugs.length - 1}.`,
    );
  }
  if (from === to) return reject("SameJug", "A jug cannot be poured into itself.");
  return ok(Math.min(source.amount, target.capacity - target.amount));
}

export function transferred(puzzle: Puzzle, move: PlayerMsg, litres: number): Puzzle {
  const { goal, tap, drain, anyJug, goalAmounts } = puzzle;
  const jugs = transfer(puzzle, move, litres);
  // Spreading every position would take a third of a check's time.
  return (tap ?? drain ?? anyJug ?? goalAmounts) === undefined
    ? { jugs, goal }
    : { ...puzzle, jugs };
}

function transfer(plumbing: Plumbing, move: PlayerMsg, litres: number): readonly Jug[] {
  const jugs = [...plumbing.jugs];
  if (!isFilling(plumbing, move)) jugs[move.from] = add(jugs[move.from], -litres);
  if (!isEmptying(plumbing, move)) jugs[move.to] = add(jugs[move.to], litres);
  return jugs;
}

export function isFilling({ tap = false }: Plumbing, { from, to }: PlayerMsg): boolean {
  return tap && from === OUTSIDE && to !== OUTSIDE;
}

export function isEmptying({ drain = false }: Plumbing, { from, to }: PlayerMsg): boolean {
  return drain && to === OUTSIDE && from !== OUTSIDE;
}

export function isSolved({ jugs, goal, anyJug, goalAmounts }: Puzzle): boolean {
  if (goalAmounts) return jugs.every(({ amount }, jug) => amount === goalAmounts[jug]);
  if (anyJug) return jugs.some(({ amount }) => amount === goal.amount);
  return jugs[goal.jug]?.amount === goal.amount;
}

/** The water that moved between two positions. An undo moves water too, so no move is asked for. */
export function flowBetween(before: Puzzle, after: Puzzle): Flow | undefined {
  const gains = after.jugs.map(({ amount }, jug) => amount - (before.jugs[jug]?.amount ?? 0));
  // Where no jug lost or none gained, `findIndex` gives -1, which is OUTSIDE.
  const from = gains.findIndex((gain) => gain < 0);
  const to = gains.findIndex((gain) => gain > 0);
  return from === to ? undefined : { from, to, litres: gains[to] ?? -gains[from]! };
}

/** Jugs from two lists of the same length. */
export function jugsOf(capacities: readonly number[], amounts: readonly number[]): readonly Jug[] {
  return capacities.map((capacity, index) => ({ capacity, amount: amounts[index]! }));
}

function add(jug: Jug | undefined, litres: number): Jug {
  if (jug === undefined || jug.amount + litres < 0 || jug.amount + litres > jug.capacity) {
    throw new RangeError("That pour is impossible with these jugs.");
  }
  return { capacity: jug.capacity, amount: jug.amount + litres };
}
