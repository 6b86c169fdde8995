import type { Graph } from "./graph.js";

/** What finding them takes for each position. */
export const COMPONENT_BYTES = 24;

const DONE = 2 ** 31 - 1;

/**
 * The sets of positions that can all reach each other, each after those that it leads to. Within a set
 * the order is as near to that as loops allow. This is Tarjan's algorithm, with a stack of its own,
 * since a game can be millions of moves deep.
 */
export function* componentsOf({
  size,
  firstMoves,
  firstOutcomes,
  targets,
}: Graph): Iterable<Int32Array> {
  const whole = (): Int32Array => new Int32Array(size);
  // When each position was first seen, from 1, and the earliest such time that it is known to reach.
  const [seen, earliest] = [whole(), whole()];
  // For each depth: the position, its next outcome, and how many were waiting when it was entered.
  const [path, nextOutcomes, waitingBefore] = [whole(), whole(), whole()];
  const waiting = whole();
  let [time, depth, waitingNow] = [0, 0, 0];

  function enter(position: number): void {
    seen[position] = earliest[position] = ++time;
    nextOutcomes[depth] = firstOutcomes[firstMoves[position]!]!;
    waitingBefore[depth] = waitingNow;
    path[depth++] = position;
  }

  for (enter(0); depth > 0;) {
    const position = path[depth - 1]!;
    const outcome = nextOutcomes[depth - 1]!;
    if (outcome < firstOutcomes[firstMoves[position + 1]!]!) {
      const target = targets[outcome]!;
      if (seen[target] === 0) {
        enter(target);
      } else {
        earliest[position] = Math.min(earliest[position]!, earliest[target]!);
        nextOutcomes[depth - 1]!++;
      }
      continue;
    }
    depth--;
    waiting[waitingNow++] = position;
    if (earliest[position] !== seen[position]) continue;
    const component = waiting.subarray(waitingBefore[depth], waitingNow);
    waitingNow -= component.length;
    for (const member of component) earliest[member] = DONE;
    yield component;
  }
}
