import { unlessThrown } from "../../base/result.js";
import { take } from "../../base/sequences.js";
import type { GameTypes, Seat } from "../../core/vocabulary.js";
import { shortDigest } from "../digest.js";
import { Unsuited } from "../unsuited.js";
import { unlessStopped } from "./obstacles.js";
import type { Positions } from "./positions.js";
import { preference, type Values } from "./values.js";

const SHORT_DISTANCES = [1, 3, 5, 7];

/** A move, with the position that it is made in. */
export interface PlannedMove<T extends GameTypes = GameTypes> {
  readonly from: T["state"];
  readonly seat: Seat;
  readonly move: T["move"];
}

/** What each seat can expect from a move, with best play after it. */
export function payoffsAfter(
  positions: Positions,
  values: Pick<Values, "payoffsOf">,
  { from, seat, move }: PlannedMove,
): number[] {
  const sums: number[] = [];
  for (const { value, probability } of positions.outcomesOf(from, seat, move)) {
    for (const [each, payoff] of values.payoffsOf(value).entries())
      sums[each] = (sums[each] ?? 0) + probability * payoff;
  }
  return sums;
}

/** The moves that keep a position's value, in the order that they are listed. */
export function* bestMoves(
  positions: Positions,
  values: Values,
  from: unknown,
): Iterable<PlannedMove> {
  const seat = positions.statusOf(from).toMove?.[0];
  if (seat === undefined) return;
  const value = values.payoffsOf(from);
  for (const move of positions.movesOf(from, seat)) {
    const step = { from, seat, move };
    if (preference(seat, payoffsAfter(positions, values, step), value) >= 0) yield step;
  }
}

/**
 * The best move to make: one that keeps the value could still go round in circles. The distance is
 * `Infinity` where play does not end, or only the value could be worked out.
 */
export function chosenMove(
  positions: Positions,
  values: Values,
  from: unknown,
): PlannedMove & { readonly distance: number } {
  let [fallback] = take(bestMoves(positions, values, from), 1);

  /** The whole distance may be past the limits, and a loser must not then give up at once. */
  function holdOut(): void {
    const best = [...bestMoves(positions, values, from)];
    for (const most of SHORT_DISTANCES) {
      const lasts = ({ seat, move }: PlannedMove): boolean =>
        values.distanceOf(positions.stateAfter(from, seat, move), most) > most;
      fallback = best.find(lasts) ?? fallback;
    }
  }
  if (values.isPruned && values.payoffsOf(from)[fallback!.seat] === 0) ifAffordable(holdOut);

  const onTheWay = (): (PlannedMove & { distance: number }) | undefined => {
    const distance = values.distanceOf(from);
    if (distance === Infinity) return undefined;
    for (const step of bestMoves(positions, values, from)) {
      for (const { value } of positions.outcomesOf(from, step.seat, step.move))
        if (values.distanceOf(value, distance - 1) === distance - 1) return { ...step, distance };
    }
    return undefined;
  };
  return ifAffordable(onTheWay) ?? { ...fallback!, distance: Infinity };
}

/** Best play to the end. It is "endless" if that goes round in circles, and absent if it meets chance or a limit. */
export function lineFrom(
  positions: Positions,
  values: Values,
  start: unknown,
): PlannedMove[] | "endless" | undefined {
  return ifAffordable(() => {
    const line: PlannedMove[] = [];
    const seen = new Set<number>();
    for (let state = start; positions.statusOf(state).toMove;) {
      // A winner goes round in circles only where its way to the end could not be worked out.
      if (seen.size === seen.add(shortDigest(state)).size)
        return new Set(values.payoffsOf(state)).size === 1 ? "endless" : undefined;
      const step = chosenMove(positions, values, state);
      const [outcome, other] = take(positions.outcomesOf(state, step.seat, step.move), 2);
      if (other !== undefined) return undefined;
      line.push(step);
      state = outcome!.value;
    }
    return line;
  });
}

/** The way to the end is an extra, so an obstacle to it must not cost the value. */
function ifAffordable<Value>(search: () => Value): Value | undefined {
  const found = unlessThrown(Unsuited, () => unlessStopped(search));
  return found?.ok ? found.value : undefined;
}
