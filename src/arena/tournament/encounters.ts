import { choices, range } from "../../base/sequences.js";
import { DRAW, rankOf } from "../../core/match/scores.js";
import type { SeatResult } from "../play-game.js";
import type { Encounter } from "../statistics/ratings.js";
import type { RoundGame } from "./round.js";

/** Sets each seat of a round's games against each other seat. The lower player of a pair comes first. */
export function encountersIn(round: readonly RoundGame[]): Encounter[] {
  const pairs = new Map<string, Encounter>();
  for (const { lineup, seats } of round) {
    const inOrder = range(seats.length).toSorted((one, other) => lineup[one]! - lineup[other]!);
    for (const [one, other] of choices(inOrder, 2)) {
      const [player, opponent] = [lineup[one!]!, lineup[other!]!];
      if (player === opponent) continue;
      const key = `${player} ${opponent}`;
      const { points = 0, games = 0 } = pairs.get(key) ?? {};
      const taken = pointsOf(seats[one!]!, seats[other!]!);
      pairs.set(key, { player, opponent, points: points + taken, games: games + 1 });
    }
  }
  return [...pairs.values()];
}

/** 1 for the seat that did better, and a half if neither did. */
function pointsOf(own: SeatResult, other: SeatResult): number {
  const lead = placeOf(own) - placeOf(other) || (own.score ?? 0) - (other.score ?? 0);
  return (Math.sign(lead) + 1) / 2;
}

/**
 * To leave is worse than to lose. An unfinished game is rated as a draw: were it left out, a player
 * could drag out each game that it stood to draw, and be rated on its wins alone.
 */
function placeOf({ outcome, hasLeft }: SeatResult): number {
  if (hasLeft) return -1;
  return outcome === undefined || outcome === "unfinished" ? DRAW : rankOf(outcome);
}
