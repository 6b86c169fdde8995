import { fingerprint } from "../base/json.js";
import { count } from "../base/phrases.js";
import { systemRandom, watched } from "../base/random.js";
import { attempt, ok } from "../base/result.js";
import type { Game } from "../core/game.js";
import { NO_DEADLINE, type TimeLeft } from "../core/player.js";
import type { Advisor } from "../core/strategies.js";
import { stateAfter } from "./moves.js";
import { shortestWin } from "./shortest-win.js";

/** Moves to try for one hint or review: a second or two, if the rules are of ordinary speed. */
const WORK = 500_000;
/** One search may use this share of the remaining work, but always gets at least `LEAST_WORK`. */
const SHARE = 1 / 5;
const LEAST_WORK = 1000;
/** The time that is kept back for an estimate, in case no win is found. */
const RESERVE_MS = 300;

/** A shortest win by listed moves. Its length is `Infinity` where there is none. */
interface Way {
  readonly first?: unknown;
  readonly length: number;
}

const noChance = watched(systemRandom, () => {
  throw new TypeError("A game with chance has no shortest win.");
});

/**
 * Advises on a game that hides nothing as `solve` would. Where that finds no win in time, or meets
 * chance or a second seat, it leaves the question to `otherwise`.
 */
export function puzzleAdvisor(game: Game, otherwise: Advisor): Advisor {
  const ways = new Map<string, Way | undefined>();
  let left = WORK;

  function search(state: unknown, timeLeft: TimeLeft): Way | undefined {
    const end = left - Math.max(LEAST_WORK, left * SHARE);
    const decide: Game["decide"] = (...move) => {
      if (left-- < end) throw new RangeError("The search is too long.");
      return game.decide(...move);
    };
    const limits = { positions: Infinity, timeLeft };
    const found = attempt(() => shortestWin({ ...game, decide }, state, noChance, limits));
    if (!found.ok || found.value.isCutShort) return undefined;
    const { steps } = found.value;
    if (steps === undefined) return { length: Infinity };
    // The rest of a shortest way is also a shortest way, so following it needs no further search.
    for (const [made, { from, move }] of steps.entries())
      ways.set(fingerprint(from), { first: move, length: steps.length - made });
    return { first: steps[0]?.move, length: steps.length };
  }

  function wayFrom(state: unknown, timeLeft: TimeLeft = NO_DEADLINE): Way | undefined {
    const key = fingerprint(state);
    if (!ways.has(key)) ways.set(key, search(state, timeLeft));
    return ways.get(key);
  }

  return {
    hint(view, seat, timeLeft = NO_DEADLINE) {
      const reserve = Math.min(RESERVE_MS, timeLeft() / 2);
      const way = wayFrom(view, () => timeLeft() - reserve);
      if (way?.first === undefined) return otherwise.hint(view, seat, timeLeft);
      return ok({ move: way.first, reason: winsIn(way.length), exact: true });
    },

    appraise(view, seat, move) {
      const before = wayFrom(view);
      const next = attempt(() => stateAfter(game, view, seat, move, noChance));
      const after = before && next.ok ? wayFrom(next.value) : undefined;
      if (!before || !after || Math.min(before.length, after.length) === Infinity)
        return otherwise.appraise(view, seat, move);
      const length = after.length + 1;
      // A move that is not listed can beat all those that are.
      const best = length < before.length ? move : before.first;
      if (length <= before.length)
        return { best, isBest: true, comment: winsIn(length), exact: true };
      const effect = length === Infinity ? "leaves no win by listed moves" : winsIn(length);
      const comment = `${effect}, where the best takes ${count(before.length, "move")}`;
      return { best, isBest: false, comment, exact: length < Infinity };
    },

    remaining(view) {
      const amount = wayFrom(view)?.length ?? Infinity;
      return amount === Infinity ? undefined : { amount, unit: "moves", exact: true };
    },
  };
}

function winsIn(moves: number): string {
  return moves === 1 ? "wins at once" : `leads to a win in ${moves} moves`;
}
