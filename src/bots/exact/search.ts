import type { Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { Unsuited } from "../unsuited.js";
import { alphaBeta } from "./alpha-beta.js";
import { induceBackwards } from "./backward-induction.js";
import { type Budget, budgetOf, type SolverLimits } from "./budget.js";
import { graphFrom } from "./graph.js";
import { type Obstacle, Stopped, unlessStopped } from "./obstacles.js";
import { type Positions, positionsOf } from "./positions.js";
import type { Values } from "./values.js";

/** A game of up to this many positions is listed whole, which assumes nothing about its payoffs. */
const SMALL = 10_000;

/** Answers questions about positions by whichever method suits the game, and keeps what it has found. */
export interface ExactSearch {
  readonly positions: Positions;
  /** `question` may be asked again, if the first method turns out not to suit. */
  ask<Answer>(state: unknown, question: (values: Values) => Answer): Result<Answer, Obstacle>;
  /** Lists every position that can be reached from this one. */
  explore(state: unknown): Result<Values, Obstacle>;
  /** How many positions the latest method has kept. */
  states(): number;
}

/**
 * Backward induction over all positions is right for any game. Alpha-beta needs far fewer, so a large
 * game gets that until it shows chance, a repeat, or payoffs whose sum varies.
 */
export function exactSearch(game: Game, limits: SolverLimits): ExactSearch {
  let budget = budgetOf(limits);
  const positions = positionsOf(game, budget.maxStates);
  let whole: WholeValues | undefined;
  let pruned: Values | undefined;
  let [isLarge, canPrune] = [false, true];

  function listAll(state: unknown, maxStates?: number): WholeValues {
    // The old tables go first, so that their memory is free for the new.
    whole = pruned = undefined;
    budget = budgetOf({ ...limits, maxStates });
    return (whole = wholeValues(positions, state, budget));
  }

  function answer<Answer>(state: unknown, question: (values: Values) => Answer): Answer {
    if (whole?.covers(state)) return question(whole);
    if (!isLarge) {
      const small = unlessStopped(() => listAll(state, Math.min(SMALL, limits.maxStates ?? SMALL)));
      if (small.ok) return question(small.value);
      if (small.error.type === "uncovered") throw new Stopped(small.error);
      isLarge = true;
    }
    if (canPrune) {
      try {
        return question((pruned ??= alphaBeta(positions, (budget = budgetOf(limits)))));
      } catch (thrown) {
        // What was found before the time ran out still holds, and there is room for more.
        if (!(thrown instanceof Stopped && thrown.obstacle.type === "timeLeft")) pruned = undefined;
        if (!(thrown instanceof Unsuited)) throw thrown;
        canPrune = false;
      }
    }
    return question(listAll(state, limits.maxStates));
  }

  return {
    positions,
    ask: (state, question) => unlessStopped(() => answer(state, question)),
    explore: (state) => unlessStopped(() => listAll(state, limits.maxStates)),
    states: () => budget.states(),
  };
}

interface WholeValues extends Values {
  covers(state: unknown): boolean;
}

function wholeValues(positions: Positions, start: unknown, budget: Budget): WholeValues {
  const graph = graphFrom(positions, start, budget);
  const distances = induceBackwards(graph, budget);
  const { table, payoffs, seats, hasScores, hasChance, sum } = graph;

  function numberOf(state: unknown): number {
    const number = table.find(positions.digestOf(state));
    if (number !== -1) return number;
    throw new TypeError(
      "The game gives one key to positions that do not lead to the same ones, or its rules are not pure.",
    );
  }

  return {
    covers: (state) => table.find(positions.digestOf(state)) !== -1,
    payoffsOf(state) {
      const at = 2 * numberOf(state);
      // Six sixths of a win must come to 1.
      return Array.from(payoffs.subarray(at, at + seats), (payoff) =>
        Number(payoff.toPrecision(12)),
      );
    },
    distanceOf: (state) => distances[numberOf(state)]!,
    hasScores: () => hasScores,
    hasChance,
    hasOneSum: sum !== undefined,
    isPruned: false,
  };
}
