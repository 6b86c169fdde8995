import { type Random, seededRandom, watched } from "../../base/random.js";
import type { TimeLeft } from "../../core/agents/player.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import { fitting } from "../../core/capabilities/variants.js";
import type { Game } from "../../core/game.js";
import { DRAW, type Ended } from "../../core/match/scores.js";
import type { Seat, Status } from "../../core/vocabulary.js";
import { type Digest, digest, shortened } from "../digest.js";
import { listedMoves, samplerOf, stateAfter } from "../moves.js";
import { type Edge, edgeFor, type Node, type TreePosition, type Proof, proofOf } from "./node.js";
import { prove } from "./proofs.js";
import { type Choice, drawnByRegret, mostPromising } from "./selection.js";
import { estimatedReturns, returnsOf, type Scale, scaleOfReturns } from "./worth.js";

export const DEFAULT_DEPTH: number = 200;
/** Pulls a distant result towards a draw, so that the bot wins soon and loses late. */
const DISCOUNT = 0.998;
/** A tree grows no further than this. Each node is taken to hold a state as large as its view. */
const [MOST_BYTES, EDGE_BYTES] = [300e6, 150];
/** A node with up to this many moves has each tried for an end of the game, before any is chosen. */
const MOST_TRIED = 64;

export interface TreeSettings {
  readonly random: Random;
  /** After how many moves an imagined game counts as a draw. */
  readonly depth: number;
}

export interface SearchTree {
  readonly root: Node;
  readonly scale: Scale;
  /** Imagines one game from a fresh state that fits the view. It begins with `first`, if that is given. */
  iterate(timeLeft: TimeLeft, first?: Edge): void;
  /** How many moves have been listed so far: the measure of work done. */
  listed(): number;
  /** Whether any seat but 0 has been seen to move. */
  hasSeenOthers(): boolean;
}

/** One imagined game. */
interface Iteration {
  /** Its choices in the tree. */
  readonly path: Choice[];
  /** The rules draw from `luck`, and the random players from `whim`. */
  readonly luck: Random;
  readonly whim: Random;
  readonly timeLeft: TimeLeft;
}

export function searchTree(
  game: Game,
  rootView: unknown,
  rootSeat: Seat,
  { random, depth }: TreeSettings,
): SearchTree {
  const [sample, estimate] = [samplerOf(game, "mcts"), fitting(game, "estimate")];
  const isOpen = hasNoSecrets(game);
  const nodes = new Map<number, Node>();
  const scale = scaleOfReturns();
  const seed = random.int(2 ** 32);
  let [listed, bytes, iteration, draws] = [0, 0, 0, 0];
  let hasSeenOthers = false;
  let end: Ended | undefined;
  const counted = (source: Random): Random => watched(source, () => draws++);
  const trial = counted(random);

  function movesOf(view: unknown, seat: Seat): readonly unknown[] {
    const moves = listedMoves(game, view, seat);
    listed += moves.length;
    hasSeenOthers ||= seat !== 0;
    return moves;
  }

  function nodeOf(view: unknown, seat: Seat, isSimultaneous: boolean): Node | undefined {
    const position = digestOf(view, seat);
    const key = shortened(position);
    const known = nodes.get(key);
    if (known !== undefined || bytes > MOST_BYTES) return known;
    const own = random.shuffle(movesOf(view, seat)).map(edgeFor);
    const node = { seat, edges: own, isSimultaneous, visits: 0, lastSeen: 0, proof: undefined };
    bytes += position.bytes + own.length * EDGE_BYTES;
    nodes.set(key, node);
    return node;
  }

  function follow(from: TreePosition, mover: Seat, edge: Edge, luck: Random): TreePosition {
    const drawsBefore = draws;
    const state = stateAfter(game, from.state, mover, edge.move, luck);
    const isCertain = isOpen && draws === drawsBefore;
    const status = game.status(state);
    let node: Node | undefined;
    if (status.toMove) {
      const seat = status.toMove[0]!;
      // The last of several to choose is alone in `toMove`, but has not seen the others' moves.
      const isLast = seat !== mover && from.status.toMove!.includes(seat);
      const view = game.view(state, seat);
      // Most positions are reached only once, so one gets its node when its move is made again.
      node =
        edge.visits === 0
          ? nodes.get(shortened(digestOf(view, seat)))
          : nodeOf(view, seat, !isOpen && (status.toMove.length > 1 || isLast));
    }
    const position = positionOf(state, status, node);
    if (isCertain && (node || status.outcomes)) edge.known = position;
    return position;
  }

  /** A random game would mostly overlook a move that wins at once. */
  function findEnds(from: unknown, node: Node, timeLeft: TimeLeft): void {
    const drawsBefore = draws;
    for (const edge of node.edges) {
      if (timeLeft() <= 0) break;
      const state = stateAfter(game, from, node.seat, edge.move, trial);
      const status = game.status(state);
      if (status.outcomes && draws === drawsBefore) edge.known = positionOf(state, status);
      draws = drawsBefore;
    }
    prove(node, scale);
  }

  function choose(node: Node, path: Choice[], given?: Edge): Edge {
    const choice =
      node.isSimultaneous && given === undefined
        ? drawnByRegret(node, scale, random)
        : { node, edge: given ?? mostPromising(node, scale) };
    node.lastSeen = iteration;
    path.push(choice);
    return choice.edge;
  }

  /** Goes down the tree until it has made a new move, and judges the position there. */
  function descend(start: TreePosition, first: Edge, imagined: Iteration): Proof {
    const { path, luck, timeLeft } = imagined;
    let position = start;
    let from = root;
    for (let edge = first; ; edge = choose(from, path)) {
      position = edge.known ?? follow(position, from.seat, edge, luck);
      const { node } = position;
      if (node?.lastSeen === 0 && edge.known && edge.visits > 0 && node.edges.length <= MOST_TRIED)
        findEnds(position.state, node, timeLeft);
      const proof = position.proof ?? node?.proof;
      if (proof) return proof;
      const isRepeat = node?.lastSeen === iteration;
      // Without chance, players who have come round once would go on doing so.
      if (isRepeat && draws === 0) return { result: {}, distance: 0 };
      if (!node || isRepeat || edge.visits === 0 || path.length >= depth || timeLeft() <= 0) break;
      from = node;
    }
    // The first game is played out in any case, to learn whether the estimates are scores.
    return estimate && iteration > 1
      ? { result: estimatedReturns(estimate(position.state), end), distance: 0 }
      : playOut(position, imagined);
  }

  function playOut(
    { state, status }: TreePosition,
    { path, luck, whim, timeLeft }: Iteration,
  ): Proof {
    let distance = 0;
    // One imagined game can take seconds where every list of moves is long.
    for (; status.toMove && path.length + distance < depth && timeLeft() > 0; distance++) {
      const seat = status.toMove[0]!;
      const move = whim.pick(movesOf(game.view(state, seat), seat));
      state = stateAfter(game, state, seat, move, luck);
      status = game.status(state);
    }
    if (status.outcomes) end = status;
    return { result: status.outcomes ? returnsOf(status) : {}, distance };
  }

  function backUp(path: readonly Choice[], { result, distance }: Proof): void {
    // With dice, a long game is no sign of dithering, and a discount would only blur the odds.
    const discount = draws === 0 ? DISCOUNT : 1;
    let weight = discount ** distance;
    scale.note(result);
    for (let step = path.length - 1; step >= 0; step--) {
      const { node, edge, learn } = path[step]!;
      const chance = DRAW + (scale.chanceIn(result, node.seat) - DRAW) * weight;
      const score = scale.scoreIn(result, node.seat);
      learn?.(scale.worth(chance, score));
      node.visits++;
      edge.visits++;
      edge.chances += chance;
      edge.scores += score;
      if (proofOf(edge)) prove(node, scale);
      weight *= discount;
    }
  }

  const root = nodeOf(rootView, rootSeat, false)!;
  let hasChance = !isOpen;

  function iterate(timeLeft: TimeLeft, first?: Edge): void {
    const path: Choice[] = [];
    iteration++;
    if (iteration === 1 && isOpen) findEnds(rootView, root, timeLeft);
    const edge = choose(root, path, first);

    // The nth game after each first move has the same deal and the same dice, so that luck cancels out.
    const luck = hasChance ? counted(seededRandom(seed, edge.visits)) : trial;
    const whim = hasChance ? seededRandom(seed, edge.visits, "moves") : random;
    const state = sample(rootView, rootSeat, luck);
    const start = positionOf(state, game.status(state), root);
    root.isSimultaneous ||= !isOpen && (start.status.toMove?.length ?? 0) > 1;
    draws = 0;
    backUp(path, descend(start, edge, { path, luck, whim, timeLeft }));
    hasChance ||= draws > 0;
  }

  return { root, scale, iterate, listed: () => listed, hasSeenOthers: () => hasSeenOthers };
}

function positionOf(state: unknown, status: Status, node?: Node): TreePosition {
  const proof = status.outcomes && { result: returnsOf(status), distance: 0 };
  return { state, status, node, proof };
}

/** A node stands for what one seat sees. */
function digestOf(view: unknown, seat: Seat): Digest {
  return digest([seat, view]);
}
