import type { Game } from "../core/game.js";
import { NO_DEADLINE, type Player } from "../core/player.js";
import type { GameTypes } from "../core/vocabulary.js";
import { samplerOf } from "./moves.js";
import { searchTree } from "./search-tree.js";

/**
 * How much a tree search may do for one move. It counts work, so results are repeatable unless
 * `choose` is given a `timeLeft` that runs out.
 */
export interface MctsBudget {
  /** How many games to imagine. The default is 5,000. */
  readonly iterations?: number;
  /** After how many moves an imagined game counts as a draw. The default is 200. */
  readonly depth?: number;
}

/** Games with very long lists of moves get fewer iterations, so that a move still comes in seconds. */
const LISTED_PER_ITERATION = 1000;

/** Monte Carlo tree search. Each iteration starts from a fresh state that fits the bot's view. */
export function mctsBot<T extends GameTypes>(
  game: Game<T>,
  { iterations = 5000, depth = 200 }: MctsBudget = {},
): Player<T> {
  const sample = samplerOf(game, "mcts");
  return {
    choose(view, seat, random, timeLeft = NO_DEADLINE) {
      const tree = searchTree(game, view, seat, random, depth, timeLeft);
      const mostListed = iterations * LISTED_PER_ITERATION;
      for (
        let done = 0;
        done < iterations && tree.hasChoice && tree.listed() < mostListed && timeLeft() > 0;
        done++
      ) {
        tree.iterate(sample(view, seat, random));
      }
      return tree.bestMove();
    },
  };
}
