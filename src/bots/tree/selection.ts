import type { Random } from "../../base/random.js";
import { sum } from "../../base/sequences.js";
import { type Edge, type Node, proofOf } from "./node.js";
import { isSure, worthOf } from "./proofs.js";
import type { Scale } from "./worth.js";

const EXPLORATION = 0.6;
/** At a simultaneous node, the share of choices that are made at random. */
const RANDOM_SHARE = 0.15;

export function meanOf({ chances, scores, visits }: Edge, scale: Scale): number {
  return visits === 0 ? 0 : scale.worth(chances, scores) / visits;
}

/** UCB1: each move once, and then the one whose worth may yet be the highest. */
export function mostPromising({ seat, edges, visits }: Node, scale: Scale): Edge {
  const exploration = EXPLORATION * Math.sqrt(Math.log(visits + 1));
  // A scale that has been learned may be too narrow, so no move is dropped for a few unlucky scores.
  const fewest = scale.hasScores() ? Math.sqrt(visits / edges.length) / 2 : 0;
  let best = edges[0]!;
  let highest = -Infinity;
  for (const edge of edges) {
    const proof = proofOf(edge);
    if (proof && isSure(0, proof, seat)) continue;
    if (edge.visits === 0 || (edge.visits < fewest && !proof)) return edge;
    const bound = proof
      ? worthOf(proof, seat, scale)
      : meanOf(edge, scale) + exploration / Math.sqrt(edge.visits);
    if (bound > highest) {
      best = edge;
      highest = bound;
    }
  }
  return best;
}

/** A move that was chosen at a node, and anything more to do with its worth once that is known. */
export interface Choice {
  readonly node: Node;
  readonly edge: Edge;
  readonly learn?: (worth: number) => void;
}

/**
 * Regret matching, for moves that are made at once. UCB would settle on one move, which the others
 * could then exploit. Here each move's share of play approaches an equilibrium.
 */
export function drawnByRegret(node: Node, scale: Scale, random: Random): Choice {
  const { edges, visits } = node;
  const total = sum(edges.map(({ regret }) => Math.max(0, regret)));
  const mix = edges.map(({ regret }) =>
    total > 0 ? Math.max(0, regret) / total : 1 / edges.length,
  );
  const odds = mix.map((part) => (1 - RANDOM_SHARE) * part + RANDOM_SHARE / edges.length);
  const chosen = visits < edges.length ? visits : weightedIndex(odds, random);
  return {
    node,
    edge: edges[chosen]!,
    learn(worth) {
      if (visits < edges.length) return;
      // Each move is taken to have got its mean, corrected without bias for the one that was made.
      const worths = edges.map((edge) => meanOf(edge, scale));
      worths[chosen]! += (worth - worths[chosen]!) / odds[chosen]!;
      const expected = sum(worths.map((each, index) => each * mix[index]!));
      for (const [index, edge] of edges.entries()) {
        edge.regret += worths[index]! - expected;
        edge.share += mix[index]!;
      }
    },
  };
}

export function weightedIndex(weights: readonly number[], random: Random): number {
  let left = (random.int(2 ** 30) / 2 ** 30) * sum(weights);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}
