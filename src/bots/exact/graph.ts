import { payoffsOf } from "../../core/match/scores.js";
import { digest } from "../digest.js";
import type { Budget } from "./budget.js";
import type { Positions } from "./positions.js";
import { column, type PositionTable, positionTable } from "./tables.js";
import { comparePayoffs } from "./values.js";

/** Stands for the seat to move, where the game is over. */
export const OVER = -1;

/**
 * Every position that can be reached, by number. The moves of position `p` are those from
 * `firstMoves[p]` up to `firstMoves[p + 1]`, and the outcomes of a move are found likewise.
 */
export interface Graph {
  readonly table: PositionTable;
  readonly size: number;
  readonly seats: number;
  readonly hasScores: boolean;
  readonly hasChance: boolean;
  /** The sum of the payoffs, if that is the same at every end, and the lowest payoff of any. */
  readonly sum: number | undefined;
  readonly lowest: number;
  readonly movers: Int32Array;
  /** Two for each position, for seats 0 and 1. Only those of the ends are filled in. */
  readonly payoffs: Float64Array;
  readonly firstMoves: Int32Array;
  readonly firstOutcomes: Int32Array;
  readonly targets: Int32Array;
  readonly probabilities: Float64Array;
}

/** Goes breadth first, so that it holds the states of only two layers. */
export function graphFrom(positions: Positions, start: unknown, budget: Budget): Graph {
  const table = positionTable(budget);
  const whole = (): ReturnType<typeof column<Int32Array>> => column(Int32Array, budget);
  const [movers, firstMoves, firstOutcomes, targets] = [whole(), whole(), whole(), whole()];
  const [payoffs, probabilities] = [column(Float64Array, budget), column(Float64Array, budget)];
  // Where each position last stood among the targets, to merge the outcomes of a move that are alike.
  const lastTargeted = whole();
  let [seats, hasScores] = [1, false];
  let [lowest, leastSum, mostSum] = [Infinity, Infinity, -Infinity];
  let [layer, layerBytes]: [unknown[], number] = [[], 0];

  function numberOf(state: unknown): number {
    const position = positions.digestOf(state);
    const known = table.find(position);
    if (known !== -1) return known;
    const { bytes } = positions.hasKey ? digest(state) : position;
    budget.addBytes(bytes);
    layerBytes += bytes;
    layer.push(state);
    lastTargeted.push(-1);
    return table.add(position);
  }

  function addMove(state: unknown, seat: number, move: unknown): void {
    const first = targets.length;
    firstOutcomes.push(first);
    for (const { value, probability } of positions.outcomesOf(state, seat, move)) {
      budget.checkTime();
      const target = numberOf(value);
      const twin = lastTargeted.items[target]!;
      if (twin >= first) {
        probabilities.items[twin]! += probability;
      } else {
        lastTargeted.items[target] = targets.length;
        targets.push(target);
        probabilities.push(probability);
      }
    }
  }

  function expand(state: unknown): void {
    const status = positions.statusOf(state);
    const seat = status.toMove?.[0] ?? OVER;
    const ended = status.outcomes ? payoffsOf(status) : [];
    seats = Math.max(seats, seat + 1, ended.length);
    hasScores ||= status.scores !== undefined;
    movers.push(seat);
    payoffs.push(ended[0] ?? 0);
    payoffs.push(ended[1] ?? 0);
    firstMoves.push(firstOutcomes.length);
    if (seat !== OVER) {
      for (const move of positions.movesOf(state, seat)) addMove(state, seat, move);
    } else {
      const sum = ended[0]! + (ended[1] ?? 0);
      lowest = Math.min(lowest, ...ended);
      leastSum = Math.min(leastSum, sum);
      mostSum = Math.max(mostSum, sum);
    }
  }

  numberOf(start);
  while (layer.length > 0) {
    const [states, bytes] = [layer, layerBytes];
    [layer, layerBytes] = [[], 0];
    for (const state of states) expand(state);
    budget.addBytes(-bytes);
  }
  firstMoves.push(firstOutcomes.length);
  firstOutcomes.push(targets.length);

  return {
    table,
    size: movers.length,
    seats,
    hasScores,
    // `firstOutcomes` has one item more than there are moves.
    hasChance: targets.length >= firstOutcomes.length,
    sum: comparePayoffs(leastSum, mostSum) === 0 ? leastSum : undefined,
    lowest,
    movers: movers.items,
    payoffs: payoffs.items,
    firstMoves: firstMoves.items,
    firstOutcomes: firstOutcomes.items,
    targets: targets.items,
    probabilities: probabilities.items,
  };
}
