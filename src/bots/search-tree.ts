import { fingerprint } from "../base/json.js";
import { type Random, watched } from "../base/random.js";
import { hasNoSecrets } from "../core/capabilities.js";
import type { Game } from "../core/game.js";
import type { TimeLeft } from "../core/player.js";
import type { GameTypes, Seat, Status } from "../core/vocabulary.js";
import { listedMoves, stateAfter } from "./moves.js";
import { DRAW, valuer } from "./worth.js";

const EXPLORATION = 1;
/** Pulls a distant result towards a draw, so that the bot wins soon and loses late. */
const DISCOUNT = 0.99;

/**
 * One seat with one view. Keying by the view, and not by the moves that led to it, means that no
 * seat is imagined to act on what it cannot see, and that transpositions share their statistics.
 */
interface Node<T extends GameTypes> {
  readonly seat: Seat;
  readonly edges: readonly Edge<T>[];
  visits: number;
  /** The last iteration to pass here. Going round a cycle would teach nothing. */
  lastSeen: number;
}

interface Edge<T extends GameTypes> {
  readonly move: T["move"];
  visits: number;
  worth: number;
  /** The result, cached if the move always has the same one. This saves most calls to the rules. */
  known: TreePosition<T> | undefined;
}

/** A state, with its node while the game is on. */
interface TreePosition<T extends GameTypes> {
  readonly state: T["state"];
  readonly node?: Node<T>;
  readonly status?: Status;
}

export interface SearchTree<T extends GameTypes> {
  readonly hasChoice: boolean;
  /** How many moves have been listed so far: the measure of work done. */
  listed(): number;
  iterate(state: T["state"]): void;
  bestMove(): T["move"];
}

export function searchTree<T extends GameTypes>(
  game: Game<T>,
  rootView: T["view"],
  rootSeat: Seat,
  random: Random,
  depth: number,
  timeLeft: TimeLeft,
): SearchTree<T> {
  const nodes = new Map<string, Node<T>>();
  let [listed, iteration, draws] = [0, 0, 0];
  const worthOf = valuer();
  const chance = watched(random, () => draws++);

  function movesOf(view: T["view"], seat: Seat): readonly T["move"][] {
    const moves = listedMoves(game, view, seat);
    listed += moves.length;
    return moves;
  }

  function nodeOf(view: T["view"], seat: Seat): Node<T> {
    const key = seat + fingerprint([view]);
    const known = nodes.get(key);
    if (known !== undefined) return known;
    const edges = random
      .shuffle(movesOf(view, seat))
      .map((move) => ({ move, visits: 0, worth: 0, known: undefined }));
    const node = { seat, edges, visits: 0, lastSeen: 0 };
    nodes.set(key, node);
    return node;
  }

  function follow(state: T["state"], seat: Seat, edge: Edge<T>): TreePosition<T> {
    const drawsBefore = draws;
    const next = stateAfter(game, state, seat, edge.move, chance);
    const status = game.status(next);
    const { toMove } = status;
    const place = {
      state: next,
      node: toMove && nodeOf(game.view(next, toMove[0]!), toMove[0]!),
      status,
    };
    if (hasNoSecrets(game) && draws === drawsBefore) edge.known = place;
    return place;
  }

  /** Plays at random to the end, and gives the status that it came to, and its length. */
  function playOut(from: T["state"], most: number): { status?: Status; length: number } {
    let state = from;
    for (let length = 0; ; length++) {
      const status = game.status(state);
      const { toMove } = status;
      // One imagined game can take seconds where every list of moves is long.
      if (toMove === undefined || length >= most || timeLeft() <= 0) return { status, length };
      const seat = toMove[0]!;
      state = stateAfter(
        game,
        state,
        seat,
        random.pick(movesOf(game.view(state, seat), seat)),
        random,
      );
    }
  }

  const root = nodeOf(rootView, rootSeat);

  function iterate(state: T["state"]): void {
    iteration++;
    const path: [Node<T>, Edge<T>][] = [];
    let place: TreePosition<T> = { state, node: root, status: undefined };
    while (place.node !== undefined && place.node.lastSeen < iteration && path.length < depth) {
      const { node } = place;
      const edge = select(node);
      node.lastSeen = iteration;
      path.push([node, edge]);
      place = edge.known ?? follow(place.state, node.seat, edge);
      if (edge.visits === 0) break;
    }

    const isCycle = place.node?.lastSeen === iteration;
    const end =
      place.status?.outcomes || isCycle
        ? { status: place.status, length: 0 }
        : playOut(place.state, depth - path.length);
    let weight = DISCOUNT ** end.length;
    for (const [node, edge] of path.toReversed()) {
      node.visits++;
      edge.visits++;
      edge.worth += DRAW + (worthOf(end.status, node.seat) - DRAW) * weight;
      weight *= DISCOUNT;
    }
  }

  const isBetter = (a: Edge<T>, b: Edge<T>): boolean =>
    (a.visits - b.visits || a.worth - b.worth) > 0;
  return {
    hasChoice: root.edges.length > 1,
    listed: () => listed,
    iterate,
    bestMove: () => root.edges.reduce((best, edge) => (isBetter(edge, best) ? edge : best)).move,
  };
}

/** UCB1: each move once, and then the one whose worth may yet be the highest. */
function select<T extends GameTypes>({ edges, visits }: Node<T>): Edge<T> {
  if (visits < edges.length) return edges[visits]!;
  const exploration = EXPLORATION * Math.sqrt(Math.log(visits));
  let best = edges[0]!;
  let highest = -Infinity;
  for (const edge of edges) {
    const bound = edge.worth / edge.visits + exploration / Math.sqrt(edge.visits);
    if (bound > highest) {
      best = edge;
      highest = bound;
    }
  }
  return best;
}
