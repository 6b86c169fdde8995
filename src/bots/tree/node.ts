import type { Seat, Status } from "../../core/vocabulary.js";
import type { Returns } from "./worth.js";

/**
 * One seat with one view. Keying by the view, and not by the moves that led to it, means that no
 * seat is imagined to act on what it cannot see, and that transpositions share their statistics.
 */
export interface Node {
  readonly seat: Seat;
  readonly edges: Edge[];
  /** Whether others choose at the same time, so that the best play is a mix of moves. */
  isSimultaneous: boolean;
  visits: number;
  /** The last iteration to pass here. Going round a cycle would teach nothing. */
  lastSeen: number;
  proof: Proof | undefined;
}

export interface Edge {
  readonly move: unknown;
  visits: number;
  /** The sums of what the mover got. */
  chances: number;
  scores: number;
  /** Where the move always leads, if it hides nothing and has no chance. This saves most calls to the rules. */
  known: TreePosition | undefined;
  /** At a simultaneous node: how much better always making this move would have been, and its share of play. */
  regret: number;
  share: number;
}

/** A state, with its node if the game is on and it has been given one. */
export interface TreePosition {
  readonly state: unknown;
  readonly status: Status;
  readonly node: Node | undefined;
  /** The result, if the game is over. */
  readonly proof: Proof | undefined;
}

/** A result that is certain with best play, and at most how many moves away it is. */
export interface Proof {
  readonly result: Returns;
  readonly distance: number;
}

export function edgeFor(move: unknown): Edge {
  return { move, visits: 0, chances: 0, scores: 0, known: undefined, regret: 0, share: 0 };
}

export function proofOf({ known }: Edge): Proof | undefined {
  return known && (known.proof ?? known.node?.proof);
}
