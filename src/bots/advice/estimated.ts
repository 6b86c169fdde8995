import { attempt } from "../../base/result.js";
import type { TimeLeft } from "../../core/agents/player.js";
import type { Appraisal, Hint } from "../../core/capabilities/strategies.js";
import { shortDigest } from "../digest.js";
import { writePoints } from "../points.js";
import { bestEdge, drawFrom, mixOf } from "../tree/choice.js";
import { type Edge, edgeFor, proofOf } from "../tree/node.js";
import { isSure } from "../tree/proofs.js";
import type { SearchTree } from "../tree/search-tree.js";
import { type Analysis, unjudged } from "./analysis.js";

/** A mistake must cost this part of a win, or its like in points, and this many standard errors. */
const [LEAST_COST, LEAST_ERRORS] = [0.1, 3];
/** Moves that come this near to the best are as good, as far as a search can tell. */
const LEVEL = 0.02;

/** How many games a move gets where the best was proven, and so needed none. */
const MOST_VISITS = 5000;
/** Among hundreds of moves, one wins its first few games by luck, so a hint promises nothing on fewer. */
const FEWEST_VISITS = 30;

/** What the mover can expect from a move. */
interface Prospect {
  readonly chance: number;
  readonly score: number;
  readonly worth: number;
  /** Of the worth. */
  readonly variance: number;
}

const about = (chance: number): string => `${Math.round(100 * chance)}%`;

/** Advises from a finished tree search. `isBlind` says that other seats keep secrets, and `clock` starts the time for a closer look at one move. */
export function estimatedAnalysis(
  tree: SearchTree,
  isBlind: boolean,
  clock: () => TimeLeft,
): Analysis {
  const { root, scale } = tree;
  const best = bestEdge(tree);
  const mix = isBlind && !root.isSimultaneous ? levelMix() : mixOf(tree);

  /** Against others whose moves are hidden, any fixed choice among equal moves could be exploited. */
  function levelMix(): Map<Edge, number> {
    const level = root.edges.filter(
      (edge) =>
        edge.visits >= best.visits / 2 &&
        prospectOf(best).worth - prospectOf(edge).worth < LEVEL / 2,
    );
    return new Map(level.map((edge) => [edge, 1 / level.length]));
  }

  function prospectOf(edge: Edge): Prospect {
    const result = proofOf(edge)?.result;
    const visits = Math.max(1, edge.visits);
    const chance = result ? scale.chanceIn(result, root.seat) : edge.chances / visits;
    const score = result ? scale.scoreIn(result, root.seat) : edge.scores / visits;
    return {
      chance,
      score,
      worth: scale.worth(chance, score),
      variance: result ? 0 : 0.25 / visits,
    };
  }

  function promise({ chance, score }: Prospect): string {
    return scale.hasScores()
      ? `a score of about ${writePoints(score, 1)}`
      : `about a ${about(chance)} chance of winning`.replace(/ a (?=8|1[18]%)/, " an ");
  }

  function hintFor(edge: Edge): Hint<unknown> {
    const { move } = edge;
    const proof = proofOf(edge);
    if (proof && isSure(1, proof, root.seat)) {
      const reason = proof.distance === 0 ? "wins at once" : "wins by force";
      return { move, reason, exact: true };
    }
    if (mix.size > 1) {
      const reason = `was drawn from a mix of moves, in which it has about ${about(mix.get(edge)!)}, since a fixed choice could be exploited`;
      return { move, reason, exact: false };
    }
    const outlook =
      scale.isInformed() && edge.visits >= FEWEST_VISITS
        ? `, with ${promise(prospectOf(edge))}`
        : "";
    return { move, reason: `did best in a tree search${outlook}`, exact: false };
  }

  /** The search soon drops a move that looks poor, so it has had less of a hearing than the best. */
  function lookCloser(move: unknown): Edge {
    const key = shortDigest(move);
    const edge = root.edges.find((each) => shortDigest(each.move) === key) ?? edgeFor(move);
    const wanted = proofOf(best) ? MOST_VISITS : best.visits;
    const timeLeft = clock();
    while (edge.visits < wanted && !proofOf(edge) && timeLeft() > 0) tree.iterate(timeLeft, edge);
    return edge;
  }

  function appraise(move: unknown): Appraisal<unknown> {
    const edge = attempt(() => lookCloser(move));
    if (!edge.ok) return unjudged("the rules refuse it in a position that fits the view");
    if (!scale.isInformed() && !proofOf(edge.value))
      return unjudged("the end is too far off for a quick search");
    const [hoped, played] = [prospectOf(best), prospectOf(edge.value)];
    const error = Math.sqrt(hoped.variance + played.variance);
    const isBest =
      mix.has(edge.value) ||
      hoped.worth - played.worth < Math.max(LEAST_COST, LEAST_ERRORS * error);
    const isScore = scale.hasScores();
    const [from, to] = isScore ? [hoped.score, played.score] : [hoped.chance, played.chance];
    const change =
      isScore && hoped.chance - played.chance < LEAST_COST
        ? `takes the score from about ${writePoints(from, 1)} to ${writePoints(to, 1)}`
        : `takes the chance of winning from about ${about(hoped.chance)} to ${about(played.chance)}`;
    const isLevel = mix.has(edge.value) || hoped.worth - played.worth < LEVEL;
    return {
      best: best.move,
      isBest,
      comment: isLevel
        ? `leaves ${promise(played)}`
        : isBest
          ? `${change}, which is too close to call`
          : change,
      exact: false,
      payoff: { best: isLevel ? to : Math.max(from, to), played: to, ...(isScore && { isScore }) },
    };
  }

  return { hint: (random) => hintFor(drawFrom(mix, random)), appraise };
}
