import { count, listOf } from "../../base/phrases.js";
import { nameInSentence } from "../../board/names.js";
import { loneScore } from "../../core/match/scores.js";
import { writeScore } from "../match/ending/result.js";
import { isPassedRound } from "../match/standing.js";
import type { SavedSeat } from "../saved/saved-seats.js";

/** How a saved match stands. */
export interface Badge {
  readonly label: string;
  /** Its colour. */
  readonly tone?: "to-move" | "won" | "lost";
  /** Matches are listed in this order. */
  readonly rank: number;
}

/** Somebody is waiting for you, nobody is, you are waiting for somebody, or it is all over. */
export const RANKS = { awaited: 0, alone: 1, waiting: 2, over: 3 };

const ENDINGS = { won: "Won", lost: "Lost", draw: "Drawn", over: "Over" };

export function badgeOf(saved: SavedSeat): Badge {
  const { seat, seats = [], toMove, outcome, version } = saved;
  if (isPassedRound(saved))
    return outcome === "playing"
      ? { label: "Go on", rank: RANKS.alone }
      : { label: "Over", rank: RANKS.over };
  if (outcome !== "playing") {
    const score = loneScore(saved);
    const result = score === undefined ? ENDINGS[outcome] : `Scored ${writeScore(score)}`;
    const tone = outcome === "won" || outcome === "lost" ? outcome : undefined;
    return { label: saved.calledOff ? "Called off" : result, tone, rank: RANKS.over };
  }

  const own = seat === "spectator" ? undefined : seats[seat];
  const hasBegun = seats.every(({ joined }) => joined);
  if (own?.left) return { label: "You left", rank: RANKS.over };
  if (own?.joined === false || (hasBegun && version === 0 && saved.rematchOf !== undefined))
    return { label: "Rematch waiting", tone: "to-move", rank: RANKS.awaited };
  if (!hasBegun) return { label: "Not begun", rank: RANKS.waiting };
  if (seat === "spectator") return { label: "Watch", rank: RANKS.waiting };
  if (toMove === undefined || seats.length === 1) return { label: "Go on", rank: RANKS.alone };
  if (!toMove.includes(seat)) return { label: "Their turn", rank: RANKS.waiting };
  return {
    label: "Your turn",
    tone: "to-move",
    rank: hasCompany(saved) ? RANKS.awaited : RANKS.alone,
  };
}

/** Whether another person has a seat. */
export function hasCompany({ seat, seats = [] }: SavedSeat): boolean {
  return seats.some(({ bot }, each) => each !== seat && bot === undefined);
}

/** Who else is playing, such as "Against Ada and the random bot". */
export function describeOthers(saved: SavedSeat): string | undefined {
  const { seat, seats = [], outcome } = saved;
  if (isPassedRound(saved)) return `${seats.length} players on this device`;
  const rest = [...seats.entries()].filter(([each]) => each !== seat);
  const known = rest.filter(([, { joined, name }]) => joined || name !== undefined);
  if (known.length < rest.length && outcome === "playing")
    return `Waiting for ${count(rest.filter(([, { joined }]) => !joined).length, "player")}`;
  const others = known.map(([each, { name }]) =>
    seats.length > 1 ? nameInSentence({ seats }, each) : (name ?? "a friend"),
  );
  if (others.length === 0) return undefined;
  return `${seat === "spectator" ? "Your challenge to" : "Against"} ${listOf(others, "and")}`;
}

/** How many moves stand in a game for one, where that is the measure of how it went. */
export function describeLength({ seats, moveCount }: SavedSeat): string | undefined {
  return seats?.length === 1 && moveCount ? count(moveCount, "move") : undefined;
}

/** The scores of a finished match, one's own first. A lone score is in the badge instead. */
export function describeScores(saved: SavedSeat): string | undefined {
  const { seat, seats = [], scores } = saved;
  if (!scores?.length || loneScore(saved) !== undefined) return undefined;
  const first = seat !== "spectator" && seat in scores ? seat : 0;
  // Whoever left has lost, so their score alone could belie the result.
  const written = scores.map(
    (score, each) => writeScore(score) + (each !== first && seats[each]?.left ? " (left)" : ""),
  );
  const others = listOf(written.toSpliced(first, 1), "and");
  return `Scored ${written[first]}${others && ` to ${others}`}`;
}
