import { nameOf } from "../../../board/index.js";
import type { Snapshot } from "../../../client/index.js";
import { loneScore } from "../../../core/match/scores.js";
import type { OpenedMatch } from "../opened-match.js";
import { isYou, namesOf } from "../standing.js";

/** Whether the rules ended a finished match. What a board says of an ending fits only then. */
export function isPlayedOut({ endedBy = "rules", calledOff }: Snapshot): boolean {
  return endedBy === "rules" && !calledOff;
}

/** A score as a person would write it, without the noise of binary fractions. */
export function writeScore(score: number): string {
  return score.toLocaleString("en", { maximumFractionDigits: 3 });
}

/** A finished match's headline. */
export function verdictOn(snapshot: Snapshot): string {
  const { seat: viewer, seats, outcomes = [] } = snapshot;
  const outcome = isYou(snapshot, viewer) ? snapshot.outcome : "over";
  if (snapshot.calledOff) return "The match was called off.";
  if (seats.length === 1 && seats[0]?.left) return leavingOf(snapshot, 0);
  const score = loneScore(snapshot);
  if (score !== undefined) return `${subjectOf(snapshot, 0)} scored ${writeScore(score)}.`;
  if (outcome === "won") return "You won!";
  if (outcome === "lost") return "You lost.";
  const thoseWho = (wanted: string): string =>
    namesOf(
      snapshot,
      [...outcomes.keys()].filter((seat) => outcomes[seat] === wanted),
    );
  if (outcome === "over" && outcomes.includes("won")) return `${thoseWho("won")} won.`;
  return outcomes.includes("draw") ? "It is a draw." : `${thoseWho("lost")} lost.`;
}

/** What there is to add to the headline: who left, the board's own words, and a lone player's score. */
export function explainEnding({ game, board, snapshot }: Omit<OpenedMatch, "match">): string {
  const { seats, scores, calledOff } = snapshot;
  if (calledOff) return "It had not begun, so nobody has lost.";
  const isSolo = seats.length === 1;
  const [score] = isSolo && loneScore(snapshot) === undefined ? (scores ?? []) : [];
  return [
    ...seats.map(({ left }, seat) => left && !isSolo && leavingOf(snapshot, seat)),
    (isPlayedOut(snapshot) || game.reveals) && board.describeEnding?.(snapshot),
    score !== undefined && `${subjectOf(snapshot, 0)} scored ${writeScore(score)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function leavingOf(snapshot: Snapshot, seat: number): string {
  const { seats } = snapshot;
  const chose = seats.length === 1 ? "gave up" : "resigned";
  return `${subjectOf(snapshot, seat)} ${seats[seat]?.left === "time" ? "ran out of time" : chose}.`;
}

export function subjectOf(snapshot: Snapshot, seat: number): string {
  return isYou(snapshot, seat) ? "You" : nameOf(snapshot, seat);
}
