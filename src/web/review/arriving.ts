import { useState } from "preact/hooks";
import type { MatchClient, Problem, Review } from "../../client/index.js";
import { useTask } from "../hooks/task.js";

/** As much of a review as has arrived. */
export interface ArrivingReview {
  /** It has `next` until it is whole. */
  readonly review?: Review;
  /** Why no more is coming. */
  readonly problem?: Problem;
  /** Goes on from where the problem came. */
  readonly retry: () => void;
}

/** Asks for one part after another, for as long as the component is shown. */
export function useReview(match: MatchClient, isWanted: boolean): ArrivingReview {
  const [review, setReview] = useState<Review>();
  const [problem, setProblem] = useState<Problem>();
  async function receive(signal: AbortSignal): Promise<void> {
    let moves = review?.moves ?? [];
    for await (const part of match.reviewParts(review?.next)) {
      if (signal.aborted) return;
      if (!part.ok) return setProblem(part.error);
      moves = moves.concat(part.value.moves);
      setReview({ ...part.value, moves });
    }
  }
  useTask((signal) => isWanted && !problem && receive(signal), [problem]);
  return { review, problem, retry: () => setProblem(undefined) };
}
