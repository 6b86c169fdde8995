import { systemRandom } from "../../base/random.js";
import { attempt } from "../../base/result.js";
import { NO_DEADLINE, type TimeLeft } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";
import type { Seat, Status } from "../../core/vocabulary.js";
import { exactSearch } from "../exact/search.js";
import type { Analysis } from "./analysis.js";
import { exactAnalysis } from "./exact.js";
import { puzzleAnalyser } from "./puzzle.js";

/** For each search. A server's thread has 512. */
const MEGABYTES = 200;

export interface Analyser {
  /** It gives `undefined` where the time runs out. `later` starts the time for following up a move. */
  analyse(
    state: unknown,
    seat: Seat,
    timeLeft: TimeLeft,
    later: () => TimeLeft,
  ): Analysis | undefined;
  /** Whether a move can be shown to win. That can be in reach where the whole position is not. */
  surelyWins(state: unknown, seat: Seat, move: unknown, timeLeft: TimeLeft): boolean;
}

/** Exact advice on a game that hides nothing. It keeps what it has solved. */
export function solvingAnalyser(game: Game): Analyser {
  const puzzle = puzzleAnalyser(game, MEGABYTES);
  let isPuzzle = true;
  let clock = NO_DEADLINE;
  const limits = { maxMegabytes: MEGABYTES, timeLeft: () => clock() };
  const forPayoff = exactSearch(game, limits);
  const forWin = exactSearch(
    { ...game, status: (state) => withoutScores(game.status(state)) },
    limits,
  );

  const analyse: Analyser["analyse"] = (state, seat, timeLeft, later) => {
    const asPuzzle = isPuzzle && seat === 0 ? puzzle(state, timeLeft, later) : "unsuited";
    if (asPuzzle !== "unsuited") return asPuzzle;
    isPuzzle = false;

    const restartClock = (): void => void (clock = later());
    clock = timeLeft;
    const byPayoff = exactAnalysis(forPayoff, state, seat, restartClock);
    if (!byPayoff?.canMissWin) return byPayoff;
    restartClock();
    const byWin = exactAnalysis(forWin, state, seat, restartClock);
    return byWin ? winningFirst(byWin, byPayoff) : byPayoff;
  };

  function surelyWins(state: unknown, seat: Seat, move: unknown, timeLeft: TimeLeft): boolean {
    const next = attempt(() => forPayoff.positions.stateAfter(state, seat, move));
    if (isPuzzle || !next.ok) return false;
    clock = timeLeft;
    const isWon = forPayoff.ask(
      next.value,
      (values) => values.payoffsOf(next.value)[seat] === 1 && !values.hasScores(),
    );
    return isWon.ok && isWon.value;
  }

  return { analyse, surelyWins };
}

function withoutScores(status: Status): Status {
  return status.outcomes ? { outcomes: status.outcomes } : status;
}

/** A seat's highest score can lose the match, and nobody would call that the best move. */
function winningFirst(byWin: Analysis, byScore: Analysis): Analysis {
  const forScore = byScore.hint(systemRandom);
  const isSafe = byWin.appraise(forScore.move)?.isBest;
  const hint = isSafe ? forScore : byWin.hint(systemRandom);
  return {
    hint: () => hint,
    appraise(move) {
      const [win, score] = [byWin.appraise(move), byScore.appraise(move)];
      if (isSafe && win?.isBest) return score;
      // The figures stay scores, so that one chart can show them all.
      return win && { ...win, best: hint.move, payoff: score?.payoff };
    },
  };
}
