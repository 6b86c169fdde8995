import { countdown, NO_DEADLINE, type Player } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves, samplerOf } from "./moves.js";
import { think } from "./think.js";
import { drawFrom, mixOf } from "./tree/choice.js";
import { DEFAULT_DEPTH } from "./tree/search-tree.js";

/**
 * How much a tree search may do for one move. Iterations count work, so their results are repeatable
 * unless `choose` is given a `timeLeft` that runs out.
 */
export interface MctsBudget {
  /** How many games to imagine. The default is 5,000, or no limit if `seconds` is given. */
  readonly iterations?: number;
  /** How long to think. */
  readonly seconds?: number;
  /** After how many moves an imagined game counts as a draw. The default is 200. */
  readonly depth?: number;
}

/**
 * Monte Carlo tree search. Each iteration starts from a fresh state that fits the bot's view. In a
 * guessing game for one, it makes the move that most narrows the candidates instead.
 */
export function mctsBot<T extends GameTypes>(
  game: Game<T>,
  {
    seconds,
    iterations = seconds === undefined ? 5000 : Infinity,
    depth = DEFAULT_DEPTH,
  }: MctsBudget = {},
): Player<T> {
  samplerOf(game, "mcts");
  return {
    choose(view, seat, random, allowed = NO_DEADLINE) {
      const timeLeft = seconds === undefined ? allowed : countdown(1000 * seconds, allowed);
      const [only, other] = listedMoves(game, view, seat, 2);
      if (other === undefined) return only;
      const thought = think(game, view, seat, {
        iterations,
        random,
        depth,
        timeLeft,
        stopsEarly: true,
      });
      return "root" in thought ? drawFrom(mixOf(thought), random).move : thought.best.move;
    },
  };
}
