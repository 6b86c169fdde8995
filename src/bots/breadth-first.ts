import { fingerprint } from "../base/json.js";
import type { Player } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import type { GameTypes, Status } from "../core/vocabulary.js";
import { shortestWin } from "./exact/shortest-win.js";
import { listedMoves, samplerOf } from "./moves.js";
import { isForOne } from "./unsuited.js";

/**
 * Plays a shortest win of a one-seat puzzle, and at random where `positions` show none. Where there
 * is a secret or chance it plans for one draw of them, and plans again when that proves wrong.
 */
export function breadthFirstBot<T extends GameTypes>(
  game: Game<T>,
  { positions }: { readonly positions?: number } = {},
): Player<T> {
  const sample = samplerOf(game, "breadth-first");
  let plan = new Map<string, T["move"]>();

  function statusOf(state: T["state"]): Status {
    const status = game.status(state);
    if (isForOne(status)) return status;
    throw new TypeError(
      `Breadth-first search is for games with one seat, and ${game.name} has more.`,
    );
  }

  return {
    choose(view, seat, random, timeLeft) {
      const key = fingerprint(view);
      if (!plan.has(key)) {
        const start = sample(view, seat, random);
        const limits = { maxStates: positions, timeLeft };
        const { steps = [] } = shortestWin(game, start, random, limits, statusOf);
        plan = new Map(steps.map(({ from, move }) => [fingerprint(game.view(from, seat)), move]));
      }
      const move = plan.has(key) ? plan.get(key) : random.pick(listedMoves(game, view, seat));
      // Coming back to a view means that the plan went wrong.
      plan.delete(key);
      return move;
    },
  };
}
