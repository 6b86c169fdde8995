import { DRAW } from "../../core/match/scores.js";
import type { Budget } from "./budget.js";
import { COMPONENT_BYTES, componentsOf } from "./components.js";
import { type Graph, OVER } from "./graph.js";
import { notCovered } from "./obstacles.js";
import { comparePayoffs, preference } from "./values.js";

/** Payoffs have settled when a sweep changes none by more than this, for its size. */
const SETTLED = 1e-14;
/** Each is far more than any game with a best play has been seen to need. */
const [MOST_UPDATES, MOST_SWEEPS, MOST_LIFTS] = [1e8, 1e4, 10_000];

/**
 * Fills in the graph's payoffs, from the ends backwards, and gives each position's distance to the end.
 * Where positions repeat, it sweeps over them until their payoffs settle.
 */
export function induceBackwards(graph: Graph, budget: Budget): Float64Array {
  const { size, movers, payoffs, firstMoves, firstOutcomes, targets, probabilities } = graph;
  budget.addBytes(size * (COMPONENT_BYTES + Float64Array.BYTES_PER_ELEMENT));
  const distances = new Float64Array(size);
  const draw = drawOf(graph);
  const [expected, best] = [new Float64Array(2), new Float64Array(2)];

  function expect(move: number): void {
    let [first, second] = [0, 0];
    for (let outcome = firstOutcomes[move]!; outcome < firstOutcomes[move + 1]!; outcome++) {
      const at = 2 * targets[outcome]!;
      first += probabilities[outcome]! * payoffs[at]!;
      second += probabilities[outcome]! * payoffs[at + 1]!;
    }
    expected[0] = first;
    expected[1] = second;
  }

  /** Takes the payoffs of the best move, and says whether they changed. If `isCapped`, seat 0 gets a draw at most. */
  function updatePayoffs(position: number, isCapped: boolean = false): boolean {
    const seat = movers[position]!;
    let [own, other] = [-Infinity, Infinity];
    for (let move = firstMoves[position]!; move < firstMoves[position + 1]!; move++) {
      expect(move);
      const gain = comparePayoffs(expected[seat]!, own);
      if (gain < 0) continue;
      // Taking either of two nearly equal moves whole could make the sweeps flip between them for ever.
      own = Math.max(own, expected[seat]!);
      other = gain > 0 ? expected[1 - seat]! : Math.min(other, expected[1 - seat]!);
    }
    if (isCapped && (seat === 0 ? own : other) > draw) {
      own = draw;
      other = graph.seats === 2 ? draw : 0;
    }
    const [ownAt, otherAt] = [2 * position + seat, 2 * position + 1 - seat];
    const change = Math.abs(own - payoffs[ownAt]!) + Math.abs(other - payoffs[otherAt]!);
    payoffs[ownAt] = own;
    payoffs[otherAt] = other;
    return change > SETTLED * Math.max(1, Math.abs(own) + Math.abs(other));
  }

  /** Among its best moves, a seat that has less than a draw delays the end, and any other hurries. */
  function updateDistance(position: number): boolean {
    const seat = movers[position]!;
    best[0] = payoffs[2 * position]!;
    best[1] = payoffs[2 * position + 1]!;
    const delays = comparePayoffs(best[seat]!, draw) < 0;
    let distance = delays ? 0 : Infinity;
    for (let move = firstMoves[position]!; move < firstMoves[position + 1]!; move++) {
      expect(move);
      if (preference(seat, expected, best) < 0) continue;
      let nearest = Infinity;
      for (let outcome = firstOutcomes[move]!; outcome < firstOutcomes[move + 1]!; outcome++)
        nearest = Math.min(nearest, 1 + distances[targets[outcome]!]!);
      distance = delays ? Math.max(distance, nearest) : Math.min(distance, nearest);
    }
    const hasChanged = distance !== distances[position];
    distances[position] = distance;
    return hasChanged;
  }

  /** Now and then a sweep goes backwards, since news may have to travel either way along a chain of positions. */
  function settle(component: Int32Array, update: (position: number) => boolean): void {
    const { length } = component;
    for (let sweep = 0, hasChanged = true; hasChanged; sweep++) {
      if (sweep > MOST_SWEEPS + MOST_UPDATES / length) throw unsettled();
      budget.checkTime();
      hasChanged = false;
      for (let index = 0; index < length; index++)
        hasChanged = update(component[sweep % 4 === 3 ? length - 1 - index : index]!) || hasChanged;
    }
  }

  /** Whether a position's payoffs count on an end that best play never comes to. */
  function isUnfounded(position: number): boolean {
    const differs = (seat: number): boolean =>
      seat < graph.seats && comparePayoffs(payoffs[2 * position + seat]!, draw) !== 0;
    return distances[position] === Infinity && (differs(0) || differs(1));
  }

  /** Gives seat 0 this payoff in each position, and seat 1 as much on the other side of a draw. */
  function assume(positions: Int32Array, payoff: number): void {
    for (const position of positions) {
      payoffs[2 * position] = payoff;
      if (graph.seats === 2) payoffs[2 * position + 1] = 2 * draw - payoff;
    }
  }

  /** Gives the positions that are left unfounded. */
  function settleAll(component: Int32Array): Int32Array {
    settle(component, updatePayoffs);
    for (const position of component) distances[position] = Infinity;
    settle(component, updateDistance);
    return component.filter(isUnfounded);
  }

  // Payoffs that are settled and all founded are the true ones, by Everett's theorem on recursive games.
  function solve(component: Int32Array): void {
    assume(component, draw);
    if (settleAll(component).length === 0) return;

    // With chance, a loop can hold on to a payoff that it saw in an early sweep. The slow but sure way
    // keeps seat 0's payoffs too low, and lifts each loop to what seat 1 must concede to leave it.
    assume(component, Math.min(draw, graph.lowest));
    for (let lifts = 0, loops; (loops = settleAll(component)).length > 0; lifts++) {
      if (lifts > MOST_LIFTS) throw unsettled();
      assume(loops, draw);
      settle(loops, (position) => updatePayoffs(position, true));
    }
  }

  for (const component of componentsOf(graph)) {
    const position = component[0]!;
    if (movers[position] === OVER) continue;
    if (component.length > 1 || leadsToItself(graph, position)) {
      solve(component);
    } else {
      updatePayoffs(position);
      updateDistance(position);
    }
  }
  return distances;
}

/**
 * What each seat gets from play that never ends. Where two seats' scores always have the same sum it
 * is half of that. With other scores it is 0, or the lowest score if that is less.
 */
function drawOf({ seats, hasScores, sum, lowest }: Graph): number {
  if (!hasScores) return DRAW;
  return seats === 2 && sum !== undefined ? sum / 2 : Math.min(0, lowest);
}

function leadsToItself({ firstMoves, firstOutcomes, targets }: Graph, position: number): boolean {
  const end = firstOutcomes[firstMoves[position + 1]!]!;
  for (let outcome = firstOutcomes[firstMoves[position]!]!; outcome < end; outcome++)
    if (targets[outcome] === position) return true;
  return false;
}

function unsettled(): Error {
  return notCovered(
    "has positions that repeat, and whose payoffs do not settle. That can happen where one seat's gain is not the other's loss",
  );
}
