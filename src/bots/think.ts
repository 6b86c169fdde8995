import type { TimeLeft } from "../core/agents/player.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import type { Game } from "../core/game.js";
import type { Seat } from "../core/vocabulary.js";
import { movesPerSecond } from "./effort.js";
import { narrow, type Narrowing } from "./narrowing.js";
import { isDecided } from "./tree/choice.js";
import { type SearchTree, searchTree, type TreeSettings } from "./tree/search-tree.js";

/** Games with very long lists of moves get fewer iterations, so that a move still comes in seconds. */
const LISTED_PER_ITERATION = 1000;
/** Narrowing gets about as long as the iterations would take, and at most this many seconds. */
const LONGEST_NARROWING = 2;
/** In a game with quick rules. */
export const ITERATIONS_PER_SECOND: number = 25_000;

/** How often to look whether the choice could still change. */
const BETWEEN_LOOKS = 64;

export interface ThinkingSettings extends TreeSettings {
  readonly iterations: number;
  readonly timeLeft: TimeLeft;
  /** Stops once the choice of move cannot change, although its figures would still improve. */
  readonly stopsEarly?: boolean;
}

/** Searches a tree, unless its first game shows one seat guessing at a secret. */
export function think(
  game: Game,
  view: unknown,
  seat: Seat,
  { iterations, stopsEarly, ...settings }: ThinkingSettings,
): SearchTree | Narrowing {
  const { random, timeLeft } = settings;
  const tree = searchTree(game, view, seat, settings);
  const mostListed = iterations * LISTED_PER_ITERATION;
  const allowed = timeLeft();

  function isOver(done: number): boolean {
    const left = timeLeft();
    if (done >= iterations || left <= 0 || tree.listed() >= mostListed || tree.root.proof)
      return true;
    if (!stopsEarly || done === 0 || done % BETWEEN_LOOKS > 0) return false;
    const inTime = left < allowed ? (done * left) / (allowed - left) : Infinity;
    return isDecided(tree, Math.min(iterations - done, inTime));
  }

  for (let done = 0; !isOver(done); done++) {
    tree.iterate(timeLeft);
    if (done > 0 || hasNoSecrets(game) || tree.hasSeenOthers()) continue;
    const seconds = Math.min(LONGEST_NARROWING, iterations / ITERATIONS_PER_SECOND);
    const narrowed = narrow(game, view, { random, timeLeft, work: seconds * movesPerSecond(view) });
    if (narrowed) return narrowed;
  }
  return tree;
}
