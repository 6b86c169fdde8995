// Proven results are backed up as in Winands's MCTS-Solver.
import { DRAW } from "../../core/match/scores.js";
import type { Seat } from "../../core/vocabulary.js";
import { type Edge, type Node, type Proof, proofOf } from "./node.js";
import type { Scale } from "./worth.js";

/** With scores a win can still be bettered, and a loss made less bad. */
export function isSure(outcome: 0 | 1, proof: Proof | undefined, seat: Seat): boolean {
  return proof?.result.scores === undefined && proof?.result.chances?.[seat] === outcome;
}

export function worthOf({ result }: Proof, seat: Seat, scale: Scale): number {
  return scale.worth(scale.chanceIn(result, seat), scale.scoreIn(result, seat));
}

/** The best of a node's moves, if one of them surely wins or all are proven. */
export function provenBest({ seat, edges }: Node, scale: Scale): Edge | undefined {
  const isSettled =
    edges.some((edge) => isSure(1, proofOf(edge), seat)) || edges.every((edge) => proofOf(edge));
  if (!isSettled) return undefined;

  function isBetter(one: Edge, other: Edge): boolean {
    const [own, rival] = [proofOf(one)!, proofOf(other)!];
    // Against others the outcome comes first. The scale may have seen too few games to weigh the two.
    const isAlone = own.result.scores?.length === 1;
    const gain =
      (isAlone ? 0 : scale.chanceIn(own.result, seat) - scale.chanceIn(rival.result, seat)) ||
      scale.scoreIn(own.result, seat) - scale.scoreIn(rival.result, seat);
    // Without a win, the move that took longest to prove gives the others most room to go wrong.
    const isWon = scale.chanceIn(own.result, seat) > DRAW;
    const sooner = rival.distance - own.distance;
    return (gain || (isWon ? sooner : one.visits - other.visits || -sooner)) > 0;
  }
  return edges.filter(proofOf).reduce((best, edge) => (isBetter(edge, best) ? edge : best));
}

/** Proves the node, if its moves allow. */
export function prove(node: Node, scale: Scale): void {
  const best = provenBest(node, scale);
  const proof = best && proofOf(best);
  if (proof === undefined) return;
  // Among three, a seat that cannot win decides who does, and nothing says how.
  if (proof.result.chances!.length > 2 && !isSure(1, proof, node.seat)) return;
  node.proof = { result: proof.result, distance: proof.distance + 1 };
}
