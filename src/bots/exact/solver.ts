import { err, type Result } from "../../base/result.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import type { Game } from "../../core/game.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { bestMoves, lineFrom, type PlannedMove } from "./best-play.js";
import type { SolverLimits } from "./budget.js";
import type { Obstacle } from "./obstacles.js";
import { SECRETS } from "./positions.js";
import { exactSearch } from "./search.js";

/** A position's value and its best moves. Only listed moves are considered. */
export interface BestPlay<T extends GameTypes = GameTypes> {
  /** The payoff that each seat can expect. */
  readonly value: readonly number[];
  /** Whether those are scores. Otherwise a win is 1, a draw 0.5 and a loss 0. */
  readonly hasScores: boolean;
  /** Whether some ends were skipped, on the assumption that the payoffs have the same sum at all of them. */
  readonly isPruned: boolean;
  /** Every move that keeps the value. */
  readonly best: readonly T["move"][];
  /**
   * One way that best play goes to the end, in which a winner hurries and a loser delays. It is
   * "endless" where best play repeats, and absent where it meets chance, or was past the limits.
   */
  readonly line?: readonly PlannedMove<T>[] | "endless";
}

/** Solves the positions of one game. What it finds for one, it keeps for the next. */
export interface ExactSolver<T extends GameTypes = GameTypes> {
  /** With `explore` it lists every position that can be reached, where it would otherwise skip some. */
  solve(state: T["state"], how?: { readonly explore?: boolean }): Result<BestPlay<T>, Obstacle>;
  /** The value alone, which takes less work. */
  value(state: T["state"]): Result<readonly number[], Obstacle>;
  /** How many positions it holds. */
  states(): number;
}

/** The solver for a game of one or two seats that move in turn, and that hides nothing. */
export function exactSolver<T extends GameTypes>(
  game: Game<T>,
  limits?: SolverLimits,
): ExactSolver<T>;
// A search hands back only states and moves that the game itself made.
export function exactSolver(game: Game, limits: SolverLimits = {}): ExactSolver {
  const search = exactSearch(game, limits);
  const { positions } = search;
  const refusal = hasNoSecrets(game)
    ? undefined
    : err({ type: "uncovered", why: SECRETS } as const);

  return {
    solve(state, { explore } = {}) {
      const explored = refusal ?? (explore ? search.explore(state) : undefined);
      if (explored?.ok === false) return explored;
      return search.ask(state, (values) => ({
        value: values.payoffsOf(state),
        hasScores: values.hasScores(),
        isPruned: values.isPruned,
        best: Array.from(bestMoves(positions, values, state), ({ move }) => move),
        line: lineFrom(positions, values, state),
      }));
    },
    value: (state) => refusal ?? search.ask(state, (values) => values.payoffsOf(state)),
    states: () => search.states(),
  };
}
