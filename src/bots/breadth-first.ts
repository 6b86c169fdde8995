import type { Game } from "../core/game.js";
import { fingerprint } from "../core/json.js";
import type { Player } from "../core/player.js";
import type { Random } from "../core/random.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves, samplerOf, stateAfter } from "./moves.js";

interface Visit<T extends GameTypes> {
  readonly state: T["state"];
  readonly via?: { readonly from: Visit<T>; readonly move: T["move"] };
}

/**
 * Plays a shortest win of a one-seat puzzle, and at random where `positions` show none. Where there
 * is a secret or chance it plans for one draw of them, and plans again when that proves wrong.
 */
export function breadthFirstBot<T extends GameTypes>(
  game: Game<T>,
  { positions = 100_000 }: { readonly positions?: number } = {},
): Player<T> {
  const sample = samplerOf(game, "breadth-first");
  const keyOf = (state: T["state"]): string => fingerprint(game.view(state, 0));
  let plan = new Map<string, T["move"]>();

  function search(start: T["state"], random: Random): Visit<T> | undefined {
    const queue: Visit<T>[] = [{ state: start }];
    const seen = new Set([fingerprint(start)]);
    for (const from of queue) {
      for (const move of listedMoves(game, game.view(from.state, 0), 0)) {
        const state = stateAfter(game, from.state, 0, move, random);
        const { toMove, outcomes } = game.status(state);
        if (toMove ? toMove.some((seat) => seat !== 0) : outcomes.length !== 1) refuse();
        if (outcomes?.[0] === "won") return { state, via: { from, move } };
        const key = fingerprint(state);
        if (seen.has(key)) continue;
        if (seen.add(key).size > positions) return undefined;
        if (toMove) queue.push({ state, via: { from, move } });
      }
    }
    return undefined;
  }

  function refuse(): never {
    throw new TypeError(
      `The breadth-first bot is for games with one seat, and ${game.name} has more.`,
    );
  }

  return {
    choose(view, seat, random) {
      if (seat !== 0) refuse();
      const key = fingerprint(view);
      if (!plan.has(key)) {
        plan = new Map();
        const win = search(sample(view, seat, random), random);
        for (let via = win?.via; via; via = via.from.via) plan.set(keyOf(via.from.state), via.move);
      }
      const move = plan.has(key) ? plan.get(key) : random.pick(listedMoves(game, view, seat));
      // Coming back to a view means that the plan went wrong.
      plan.delete(key);
      return move;
    },
  };
}
