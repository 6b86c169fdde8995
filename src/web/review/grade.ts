import type { ReviewedMove } from "../../client/index.js";

interface Grade {
  readonly words: string;
  readonly sign: string;
  readonly look: string;
}

/** Without a better move or a certainty, as for a word that is on no list, there is nothing to blame. */
export function isJudged({ isBest, bestText, exact }: ReviewedMove): boolean {
  return isBest || exact || bestText !== undefined;
}

export function gradeOf(move: ReviewedMove): Grade {
  if (move.isBest) return { words: "as good as the best", sign: "✓", look: "won" };
  if (isJudged(move)) return { words: "could be better", sign: "?", look: "short" };
  return { words: "not judged", sign: "", look: "unjudged" };
}
