import type { Random } from "../../base/random.js";
import { sum } from "../../base/sequences.js";
import { type Edge, proofOf } from "./node.js";
import { isSure, provenBest, worthOf } from "./proofs.js";
import type { SearchTree } from "./search-tree.js";
import { meanOf, weightedIndex } from "./selection.js";

/** A move with less than this part of the largest share in a mix owes it to the search's first games. */
const LEAST_SHARE = 0.08;

/** The move that a search found best: a proven one, or else the one that it tried most. */
export function bestEdge({ root, scale }: SearchTree): Edge {
  const proven = provenBest(root, scale);
  if (proven !== undefined) return proven;
  const mostTried = highest(
    root.edges.filter((edge) => !proofOf(edge)),
    (one, other) =>
      one.share - other.share ||
      one.visits - other.visits ||
      meanOf(one, scale) - meanOf(other, scale),
  );
  // A proven move is not explored, so its visits say nothing.
  const sure = root.edges.filter((edge) => proofOf(edge) && !isSure(0, proofOf(edge), root.seat));
  const worth = (edge: Edge): number =>
    edge === mostTried ? meanOf(edge, scale) : worthOf(proofOf(edge)!, root.seat, scale);
  return highest([mostTried, ...sure], (one, other) => worth(one) - worth(other));
}

function highest(edges: readonly Edge[], compare: (one: Edge, other: Edge) => number): Edge {
  return edges.reduce((best, edge) => (compare(edge, best) > 0 ? edge : best));
}

/** Whether so many more games could not change which move has been tried most. */
export function isDecided({ root }: SearchTree, more: number): boolean {
  if (root.isSimultaneous) return false;
  const [first = 0, second = -Infinity] = root.edges
    .filter((edge) => !isSure(0, proofOf(edge), root.seat))
    .map(({ visits }) => visits)
    .toSorted((one, other) => other - one);
  return first - second > more;
}

/** The moves to draw from, each with its probability. There are several only where seats move at once. */
export function mixOf(tree: SearchTree): Map<Edge, number> {
  const best = bestEdge(tree);
  if (best.share === 0) return new Map([[best, 1]]);
  const kept = tree.root.edges.filter(({ share }) => share >= LEAST_SHARE * best.share);
  const total = sum(kept.map(({ share }) => share));
  return new Map(kept.map((edge) => [edge, edge.share / total]));
}

export function drawFrom(mix: ReadonlyMap<Edge, number>, random: Random): Edge {
  return [...mix.keys()][weightedIndex([...mix.values()], random)]!;
}
