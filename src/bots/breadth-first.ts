import { fingerprint } from "../base/json.js";
import type { Game } from "../core/game.js";
import type { Player } from "../core/player.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves, samplerOf } from "./moves.js";
import { DEFAULT_POSITIONS, shortestWin } from "./shortest-win.js";

/**
 * Plays a shortest win of a one-seat puzzle, and at random where `positions` show none. Where there
 * is a secret or chance it plans for one draw of them, and plans again when that proves wrong.
 */
export function breadthFirstBot<T extends GameTypes>(
  game: Game<T>,
  { positions = DEFAULT_POSITIONS }: { readonly positions?: number } = {},
): Player<T> {
  const sample = samplerOf(game, "breadth-first");
  let plan = new Map<string, T["move"]>();

  return {
    choose(view, seat, random, timeLeft) {
      const key = fingerprint(view);
      if (!plan.has(key)) {
        const start = sample(view, seat, random);
        const { steps = [] } = shortestWin(game, start, random, { positions, timeLeft });
        plan = new Map(steps.map(({ from, move }) => [fingerprint(game.view(from, seat)), move]));
      }
      const move = plan.has(key) ? plan.get(key) : random.pick(listedMoves(game, view, seat));
      // Coming back to a view means that the plan went wrong.
      plan.delete(key);
      return move;
    },
  };
}
