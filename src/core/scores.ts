import type { Outcome, Status } from "./vocabulary.js";

/**
 * The end of a game that is decided by its scores: the highest wins, and several can share the win.
 * Where nobody is ahead, as in a game for one, each outcome is "draw".
 */
export function ranked(scores: readonly number[]): Extract<Status, { toMove?: undefined }> {
  const best = Math.max(...scores);
  const isLevel = scores.every((score) => score === best);
  const outcomeOf = (score: number): Outcome => (score === best ? "won" : "lost");
  return { outcomes: scores.map((score) => (isLevel ? "draw" : outcomeOf(score))), scores };
}

/** The score of a game for one that is neither won nor lost. It is told in place of "a draw". */
export function loneScore({
  outcomes,
  scores,
}: Partial<Pick<Status, "outcomes" | "scores">>): number | undefined {
  return outcomes?.length === 1 && outcomes[0] === "draw" ? scores?.[0] : undefined;
}
