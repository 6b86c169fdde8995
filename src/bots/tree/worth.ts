import { faultInEstimate } from "../../core/capabilities/estimate.js";
import { DRAW, type Ended, payoffsOf, ranked } from "../../core/match/scores.js";
import type { Seat } from "../../core/vocabulary.js";

/** How an imagined game went for each seat. One that was cut off has neither part. */
export interface Returns {
  /** 1 for a win, 0.5 for a draw and 0 for a loss, or an estimate between. */
  readonly chances?: readonly number[];
  readonly scores?: readonly number[];
}

export function returnsOf({ outcomes, scores }: Ended): Returns {
  return { chances: payoffsOf({ outcomes }), scores };
}

/** Reads what a game's `estimate` gave. `end` is how a game of it has ended, if any has. */
export function estimatedReturns(payoffs: readonly number[], end: Ended | undefined): Returns {
  const fault = faultInEstimate(payoffs, end?.outcomes.length, end);
  if (fault !== undefined) throw new TypeError(fault);
  const areScores = end?.scores ?? payoffs.some((payoff) => payoff < 0 || payoff > 1);
  return areScores ? returnsOf(ranked(payoffs)) : { chances: payoffs };
}

/** Puts results on one scale, which it learns from those that it has seen. */
export interface Scale {
  /** Whether any game has come to an end, or been estimated. */
  isInformed(): boolean;
  hasScores(): boolean;
  note(result: Returns): void;
  chanceIn(result: Returns, seat: Seat): number;
  /** An unknown score counts as the mean of that seat's. */
  scoreIn(result: Returns, seat: Seat): number;
  /** What a seat plays for. It is linear, so it can be given sums. */
  worth(chance: number, score: number): number;
}

/**
 * Scores are scaled to vary as much as the toss of a coin, so one rate of exploration suits all games.
 * Against others the outcome counts as well, or a bot would settle for a good score and a sure loss.
 */
export function scaleOfReturns(): Scale {
  const means: number[] = [];
  let [games, squares, perPoint, perWin] = [0, 0, 0, 1];
  let [lowest, highest] = [Infinity, -Infinity];
  let isInformed = false;

  return {
    isInformed: () => isInformed,
    hasScores: () => games > 0,
    note({ chances, scores }) {
      isInformed ||= chances !== undefined;
      if (scores === undefined) return;
      games++;
      for (const [seat, score] of scores.entries()) {
        lowest = Math.min(lowest, score);
        highest = Math.max(highest, score);
        const before = means[seat] ?? score;
        means[seat] = before + (score - before) / games;
        squares += (score - before) * (score - means[seat]);
      }
      // The deviation alone would shrink to nothing, once the search kept to a move with one result.
      const deviation = Math.max(
        Math.sqrt(squares / (games * scores.length)),
        (highest - lowest) / 4,
      );
      perWin = scores.length > 1 ? 0.5 : 0;
      perPoint = deviation > 0 ? ((1 - perWin) * 0.5) / deviation : 0;
    },
    chanceIn: ({ chances }, seat) => chances?.[seat] ?? DRAW,
    scoreIn: ({ scores }, seat) => scores?.[seat] ?? means[seat] ?? 0,
    worth: (chance, score) => perWin * chance + perPoint * score,
  };
}
