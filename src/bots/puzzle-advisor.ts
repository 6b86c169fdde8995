import type { Game } from "../core/game.js";
import { fingerprint } from "../core/json.js";
import { count } from "../core/phrases.js";
import { systemRandom, watched } from "../core/random.js";
import { attempt, ok } from "../core/result.js";
import type { Advisor } from "../core/strategies.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves, stateAfter } from "./moves.js";
import { type Found, shortestWin } from "./shortest-win.js";

/** Moves to try in one search: about half a second, in a game whose rules are of ordinary weight. */
const WORK = 100_000;

const noChance = watched(systemRandom, () => {
  throw new TypeError("A game with chance has no shortest win.");
});

/**
 * Advises on a game that hides nothing as `solve` would. Where that finds no win in time, or meets
 * chance or a second seat, it leaves the question to `otherwise`.
 */
export function puzzleAdvisor(game: Game, otherwise: Advisor): Advisor {
  // A review asks about each position three times.
  const searched = new Map<string, Found<GameTypes> | undefined>();

  function search(state: unknown): Found<GameTypes> | undefined {
    const key = fingerprint(state);
    if (!searched.has(key)) {
      const found = attempt(() => {
        const moves = game.status(state).toMove ? listedMoves(game, state, 0).length : 1;
        return shortestWin(game, state, WORK / moves, noChance);
      });
      searched.set(key, found.ok && !found.value.isCutShort ? found.value : undefined);
    }
    return searched.get(key);
  }

  return {
    hint(view, seat) {
      const steps = search(view)?.steps;
      if (!steps?.[0]) return otherwise.hint(view, seat);
      return ok({ move: steps[0].move, reason: winsIn(steps.length), exact: true });
    },

    appraise(view, seat, move) {
      const steps = search(view)?.steps;
      const next = attempt(() => stateAfter(game, view, seat, move, noChance));
      if (!steps?.[0] || !next.ok) return otherwise.appraise(view, seat, move);
      const best = steps[0].move;
      const after = search(next.value);
      const length = 1 + (after?.steps?.length ?? Infinity);
      if (length <= steps.length)
        return { best, isBest: true, comment: winsIn(length), exact: true };
      const effect = after?.steps
        ? winsIn(length)
        : `leaves no win${after === undefined ? " in sight" : ""}`;
      const comment = `${effect}, where the best takes ${count(steps.length, "move")}`;
      return { best, isBest: false, comment, exact: after !== undefined };
    },

    remaining(view) {
      const steps = search(view)?.steps;
      return steps && { amount: steps.length, unit: "moves", exact: true };
    },
  };
}

function winsIn(moves: number): string {
  return moves === 1 ? "wins at once" : `leads to a win in ${moves} moves`;
}
