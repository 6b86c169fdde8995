import { fingerprint } from "../../base/json.js";
import { count } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import type { TimeLeft } from "../../core/agents/player.js";
import type { Appraisal } from "../../core/capabilities/strategies.js";
import type { Game } from "../../core/game.js";
import { solvePuzzle } from "../exact/shortest-win.js";
import { listedMoves, stateAfter } from "../moves.js";
import { noChance } from "../unsuited.js";
import { type Analysis, winsIn } from "./analysis.js";

const NO_WIN = "no listed moves lead to a win";

/** A shortest win by listed moves. Its length is `Infinity` where there is none. */
interface Way {
  readonly first?: unknown;
  readonly length: number;
}

/**
 * It gives "unsuited" for a game that is no puzzle, and `undefined` where the time ran out. `later`
 * starts the time for appraising a move.
 */
export type PuzzleAnalyser = (
  state: unknown,
  timeLeft: TimeLeft,
  later: () => TimeLeft,
) => Analysis | "unsuited" | undefined;

/** Advises by the shortest win. */
export function puzzleAnalyser(game: Game, maxMegabytes: number): PuzzleAnalyser {
  const ways = new Map<string, Way>();

  function wayFrom(state: unknown, timeLeft: TimeLeft): Way | "unsuited" | undefined {
    const key = fingerprint(state);
    if (ways.has(key)) return ways.get(key);
    const found = solvePuzzle(game, state, { maxStates: Infinity, maxMegabytes, timeLeft });
    if (found === undefined) return "unsuited";
    if (found.obstacle) return undefined;
    const { steps } = found;
    ways.set(key, { length: steps?.length ?? Infinity });
    // The rest of a shortest way is also a shortest way, so following it needs no further search.
    for (const [made, { from, move }] of steps?.entries() ?? [])
      ways.set(fingerprint(from), { first: move, length: steps!.length - made });
    return ways.get(key);
  }

  function appraise(
    state: unknown,
    before: Way,
    move: unknown,
    timeLeft: TimeLeft,
  ): Appraisal<unknown> | undefined {
    const next = attempt(() => stateAfter(game, state, 0, move, noChance));
    const after = next.ok ? wayFrom(next.value, timeLeft) : undefined;
    const best = before.first;
    const fewest = `where the best takes ${count(before.length, "move")}`;
    if (typeof after !== "object") {
      if (best === undefined || !next.ok) return undefined;
      return { best, isBest: false, comment: `leaves a win out of sight, ${fewest}`, exact: false };
    }
    const length = after.length + 1;
    if (Math.min(length, before.length) === Infinity)
      return { isBest: false, unjudged: true, comment: `comes where ${NO_WIN}`, exact: true };
    // A move that is not listed can beat all those that are.
    if (length <= before.length)
      return {
        best: length < before.length ? move : best,
        isBest: true,
        comment: winsIn(length),
        exact: true,
      };
    const effect = length === Infinity ? "leaves no win by listed moves" : winsIn(length);
    return { best, isBest: false, comment: `${effect}, ${fewest}`, exact: length < Infinity };
  }

  return (state, timeLeft, later) => {
    const way = wayFrom(state, timeLeft);
    if (typeof way !== "object") return way;
    const { first: move, length } = way;
    const isWon = length < Infinity;
    return {
      hint: () =>
        isWon
          ? { move, reason: winsIn(length), exact: true }
          : {
              move: listedMoves(game, state, 0)[0],
              reason: `is as good as any, since ${NO_WIN}`,
              exact: false,
            },
      appraise: (played) => appraise(state, way, played, later()),
      remaining: isWon ? { amount: length, unit: "moves", exact: true } : undefined,
    };
  };
}
