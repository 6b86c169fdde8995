import type { Advisor, Appraisal } from "../core/capabilities/strategies.js";
import { writeMove } from "../core/capabilities/text.js";
import type { Game } from "../core/game.js";
import { gradeOf } from "../core/grades.js";
import type { ReviewedMove } from "../core/review.js";
import type { PlayedMove } from "./played-moves.js";

type Verdict = Omit<ReviewedMove, "version">;

const BY_THE_CLOCK: Appraisal<unknown> = {
  isBest: false,
  unjudged: true,
  comment: "was made by the clock, when the time ran out",
  exact: true,
};

/** Judges the moves of a match. */
export interface Reviewer {
  readonly judge: (played: PlayedMove) => ReviewedMove;
  /** Whether it has judged the like already, and so needs no search. */
  readonly knows: (played: PlayedMove) => boolean;
}

export function reviewerOf(game: Game, advisor: Advisor): Reviewer {
  // A long match of a small puzzle comes to the same position again and again.
  const verdicts = new Map<string, Verdict>();
  return {
    judge(played) {
      const { version, number, undone, key } = played;
      if (!verdicts.has(key)) verdicts.set(key, verdictOn(game, advisor, played));
      return { version, number, ...(undone && { undone }), ...verdicts.get(key)! };
    },
    knows: ({ key }) => verdicts.has(key),
  };
}

function verdictOn(game: Game, advisor: Advisor, played: PlayedMove): Verdict {
  const { seat, view, move } = played;
  const written = (each: unknown): string => writeMove(game.text, each, view, seat);
  const appraisal = appraise(advisor, played);
  const bestText = appraisal.best === undefined ? undefined : written(appraisal.best);
  return {
    seat,
    move,
    text: written(move),
    ...appraisal,
    bestText,
    before: advisor.remaining(view, seat),
  };
}

function appraise(
  advisor: Advisor,
  { seat, view, earlierView, move, isTimeout, winsBlind }: PlayedMove,
): Appraisal<unknown> {
  if (isTimeout) return BY_THE_CLOCK;
  const appraisal = advisor.appraise(view, seat, move);
  if (gradeOf(appraisal) !== "mistake") return appraisal;
  // Once the other move is made, it can only be guessed at. Who happened to choose first must not matter.
  const atOnce = earlierView === undefined ? undefined : advisor.appraise(earlierView, seat, move);
  if (atOnce?.isBest) return { ...atOnce, best: appraisal.best };
  if (!winsBlind) return appraisal;
  // The advisor has only the view, so it weighs a risk that never came about.
  const { best, payoff } = appraisal;
  return {
    best,
    isBest: true,
    comment: "wins the match",
    exact: true,
    ...(payoff && { payoff: { ...payoff, played: payoff.best } }),
  };
}
