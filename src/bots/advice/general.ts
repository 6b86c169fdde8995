import { seededRandom, systemRandom } from "../../base/random.js";
import { ok } from "../../base/result.js";
import { countdown, type TimeLeft } from "../../core/agents/player.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import type { Advisor, Appraisal } from "../../core/capabilities/strategies.js";
import type { Game } from "../../core/game.js";
import { gradeOf } from "../../core/grades.js";
import type { Seat } from "../../core/vocabulary.js";
import { shortDigest } from "../digest.js";
import { workClock } from "../effort.js";
import { ITERATIONS_PER_SECOND, think } from "../think.js";
import { DEFAULT_DEPTH } from "../tree/search-tree.js";
import { type Analysis, unjudged } from "./analysis.js";
import { estimatedAnalysis } from "./estimated.js";
import { narrowedAnalysis } from "./narrowed.js";
import { solvingAnalyser } from "./solved.js";

/** The seconds of work for each method: for a hint, and for a first look at a move in a review. */
const [THOROUGH, QUICK] = [0.3, 0.075];
/** Where the rules are slow, all methods together may take this many times as long. */
const OVERRUN = 5;
/** A review can wait longer than a hint, so that a busy machine seldom changes it. */
const REVIEW_OVERRUN = 10;

const SURE_WIN = {
  isBest: true,
  comment: "keeps the win",
  exact: true,
  payoff: { best: 1, played: 1 },
};

/** Advice from the rules alone: exact where the solver ends in time, and otherwise an estimate. */
export function generalAdvisor(game: Game): Advisor {
  const solved = hasNoSecrets(game) ? solvingAnalyser(game) : undefined;
  let last: { readonly key: number; readonly analysis: Analysis } | undefined;

  function estimated(view: unknown, seat: Seat, seconds: number, timeLeft: TimeLeft): Analysis {
    const thought = think(game, view, seat, {
      iterations: seconds * ITERATIONS_PER_SECOND,
      random: seededRandom(0),
      depth: DEFAULT_DEPTH,
      // Work is judged by the view. With secrets the state is larger, and must be drawn for each game.
      timeLeft: workClock(view, solved ? seconds : seconds / 2, timeLeft),
    });
    return "root" in thought
      ? estimatedAnalysis(
          thought,
          !hasNoSecrets(game) && thought.hasSeenOthers(),
          clockFor(view, seconds / 2),
        )
      : narrowedAnalysis(thought);
  }

  /** A `deadline` also ends any search that follows up a move. */
  function analyse(view: unknown, seat: Seat, seconds: number, deadline?: TimeLeft): Analysis {
    const timeLeft = deadline ?? countdown(1000 * REVIEW_OVERRUN * seconds);
    // A third of the time is kept back for an estimate.
    const reserve = timeLeft() / 3;
    const clock = workClock(view, seconds, () => timeLeft() - reserve);
    const analysis =
      solved?.analyse(view, seat, clock, clockFor(view, seconds, deadline)) ??
      estimated(view, seat, seconds, timeLeft);
    last = { key: shortDigest([seat, view]), analysis };
    return analysis;
  }

  function appraise(view: unknown, seat: Seat, move: unknown, seconds: number): Appraisal<unknown> {
    return (
      analyse(view, seat, seconds).appraise(move) ?? unjudged("a quick search cannot follow it")
    );
  }

  return {
    hint: (view, seat, timeLeft, random = systemRandom) =>
      ok(
        analyse(view, seat, THOROUGH, countdown(1000 * OVERRUN * THOROUGH, timeLeft)).hint(random),
      ),

    // What is solved for the first move often covers the whole match. Later moves get a quick look,
    // but none is called a mistake on less than a hint would know.
    appraise(view, seat, move) {
      const quick = last && appraise(view, seat, move, QUICK);
      if (quick?.exact) return quick;
      // Its best might not be the hint, so it names none.
      if (quick && gradeOf(quick) !== "mistake") return { ...quick, best: undefined };
      const thorough = appraise(view, seat, move, THOROUGH);
      const isBlamed = !thorough.exact && gradeOf(thorough) === "mistake";
      return isBlamed && solved?.surelyWins(view, seat, move, clockFor(view, THOROUGH)())
        ? { best: thorough.best, ...SURE_WIN }
        : thorough;
    },

    remaining(view, seat) {
      if (last?.key === shortDigest([seat, view])) return last.analysis.remaining;
      return analyse(view, seat, QUICK).remaining;
    },
  };
}

/** Starts the time for following up one move. */
function clockFor(view: unknown, seconds: number, deadline?: TimeLeft): () => TimeLeft {
  return () => workClock(view, seconds, countdown(1000 * OVERRUN * seconds, deadline));
}
