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

/** A position. Nothing is hidden, so it is the options, the state, the view and the prompt alike. */
export interface Puzzle {
  readonly jugs: readonly Jug[];
  readonly goal: Goal;
}

/** The jugs after a pour. */
export function pour(jugs: readonly Jug[], move: PlayerMsg): Result<readonly Jug[], Rejection> {
  const litres = flow(jugs, move);
  return litres.ok ? ok(transfer(jugs, move, litres.value)) : litres;
}

/** How much a pour moves: water flows until the source is empty or the target is full. */
export function flow(jugs: readonly Jug[], { from, to }: PlayerMsg): Result<number, Rejection> {
  const source = jugs[from];
  const target = jugs[to];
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

export function transfer(
  jugs: readonly Jug[],
  { from, to }: PlayerMsg,
  litres: number,
): readonly Jug[] {
  const changed = [...jugs];
  changed[from] = add(jugs[from], -litres);
  changed[to] = add(changed[to], litres);
  return changed;
}

export function isSolved({ jugs, goal }: Puzzle): boolean {
  return jugs[goal.jug]?.amount === goal.amount;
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
