import type { Outcome, Status } from "../vocabulary.js";

/** The status of a game that is over. */
export type Ended = Extract<Status, { toMove?: undefined }>;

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

/** The payoff of a draw, in a game without scores. */
export const DRAW: number = 0.5;
const PAYOFFS: Readonly<Record<Outcome, number>> = { won: 1, draw: DRAW, lost: 0 };

/** Orders outcomes: the better has the higher rank. */
export function rankOf(outcome: Outcome): number {
  return PAYOFFS[outcome];
}

/** What each seat plays for: its score where there are scores, and otherwise 1, 0.5 or 0 by its outcome. */
export function payoffsOf({ outcomes, scores }: Ended): readonly number[] {
  return scores ?? outcomes.map((outcome) => PAYOFFS[outcome]);
}
