import { percent } from "../../base/phrases.js";
import { attempt, mapError, orThrow } from "../../base/result.js";
import type { Appraisal } from "../../core/capabilities/strategies.js";
import type { Seat } from "../../core/vocabulary.js";
import { shortDigest } from "../digest.js";
import { chosenMove, payoffsAfter } from "../exact/best-play.js";
import type { ExactSearch } from "../exact/search.js";
import { comparePayoffs } from "../exact/values.js";
import { writePoints } from "../points.js";
import { type Analysis, winsIn } from "./analysis.js";

/** Where there is chance, a loss of less than this part of a win, or of the score, is no mistake. */
const TRIFLE = 0.005;

/** How the payoffs of one kind of game are put into words. */
interface Wording {
  /** Of a move that keeps this payoff. The distance may be `Infinity`. */
  keeps(payoff: number, distance: number): string;
  changes(from: number, to: number): string;
}

const outcomeOf = (payoff: number): string =>
  ["a loss", "a draw", "a win"][Math.round(2 * payoff)]!;

const OUTCOMES: Wording = {
  keeps(payoff, distance) {
    if (payoff === 1) return distance < Infinity ? winsIn(distance) : "keeps the win";
    return payoff === 0 ? "loses to best play, as any move would" : "holds the draw";
  },
  changes: (from, to) => `was ${outcomeOf(from)}, now ${outcomeOf(to)}`,
};

const chanceOf = (payoff: number): string => percent(Number(payoff.toFixed(9)), 1);

const CHANCES: Wording = {
  keeps: (payoff) => `gives the best chance of winning, ${chanceOf(payoff)}`,
  changes: (from, to) => `takes the chance of winning from ${chanceOf(from)} to ${chanceOf(to)}`,
};

function scoresAs(name: string): Wording {
  return {
    keeps: (payoff) => `leads to the best ${name}, ${writePoints(payoff, 2)}`,
    changes: (from, to) =>
      `takes the ${name} from ${writePoints(from, 2)} to ${writePoints(to, 2)}`,
  };
}

interface ExactAnalysis extends Analysis {
  /** Whether there are two seats with scores that are not opposed, so that the best score might lose. */
  readonly canMissWin: boolean;
}

/** Advises as `solve` would. It is `undefined` where that meets a limit, or does not cover the game. */
export function exactAnalysis(
  search: ExactSearch,
  from: unknown,
  seat: Seat,
  restartClock: () => void,
): ExactAnalysis | undefined {
  const { positions } = search;
  const solved = search.ask(from, (values) => ({
    payoff: values.payoffsOf(from)[seat]!,
    chosen: chosenMove(positions, values, from),
    hasScores: values.hasScores(),
    hasChance: values.hasChance,
    canMissWin: values.hasScores() && !values.hasOneSum && values.payoffsOf(from).length > 1,
  }));
  if (!solved.ok) return undefined;
  const { payoff, chosen, hasScores, hasChance, canMissWin } = solved.value;
  const wording = hasScores
    ? scoresAs(hasChance ? "average score" : "score")
    : hasChance
      ? CHANCES
      : OUTCOMES;

  // A move that is not listed may lead outside what has been solved, so each outcome is asked about anew.
  const payoffsOf = (state: unknown): readonly number[] =>
    orThrow(
      mapError(
        search.ask(state, (values) => values.payoffsOf(state)),
        ({ type }) => type,
      ),
    );

  function appraise(move: unknown): Appraisal<unknown> | undefined {
    restartClock();
    const after = attempt(() => payoffsAfter(positions, { payoffsOf }, { from, seat, move }));
    if (!after.ok) return undefined;
    const played = after.value[seat]!;
    const loss = comparePayoffs(payoff, played);
    const isBest = loss <= (hasChance ? TRIFLE * Math.max(1, Math.abs(payoff)) : 0);
    const change = wording.changes(payoff, played);
    const distance = shortDigest(move) === shortDigest(chosen.move) ? chosen.distance : Infinity;
    return {
      best: chosen.move,
      isBest,
      comment:
        loss === 0
          ? wording.keeps(payoff, distance)
          : isBest && loss > 0
            ? `${change}, which hardly matters`
            : change,
      exact: true,
      payoff: { best: Math.max(payoff, played), played, ...(hasScores && { isScore: true }) },
    };
  }

  return {
    hint: () => ({
      move: chosen.move,
      reason: wording.keeps(payoff, chosen.distance),
      exact: true,
    }),
    appraise,
    canMissWin,
  };
}
