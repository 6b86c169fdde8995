import { range } from "../../base/sequences.js";
import type { Forfeit } from "../../core/agents/agent.js";
import { squareMatrix } from "../statistics/matrix.js";
import { type Rating, ratingsOf, type RoundCount } from "../statistics/ratings.js";
import type { Frequency } from "../statistics/sprt.js";
import { NO_GAMES, type OutcomeCounts, withForfeit, withGame } from "../tally.js";
import { encountersIn } from "./encounters.js";
import type { RoundGame } from "./round.js";

/** One player's results. A player that fills two seats of a game counts that game twice. */
export interface PlayerStanding extends OutcomeCounts, Rating {
  readonly name: string;
  /** Its mean score over the games that were played out, where the game has scores. */
  readonly score?: number;
  /** Its row of the cross table: the points that it took from each player that it met, and out of how many. */
  readonly against: readonly {
    readonly name: string;
    readonly points: number;
    readonly games: number;
  }[];
  /** How many games it gave up. Like forfeits, they are among those that it lost. */
  readonly resigned: number;
  /** Each kind of forfeit, with its first case and the number of that game. */
  readonly forfeits: readonly (Forfeit & { readonly games: number; readonly game: number })[];
}

export interface Totals {
  readonly games: number;
  /** How many of them differed from all others, in the deal or in a move. */
  readonly distinct: number;
  /** The best first. */
  readonly standings: readonly PlayerStanding[];
  readonly bySeat: readonly OutcomeCounts[];
}

/** Adds up rounds as they come. */
export interface Scorebook {
  /** `first` is the number of the round's first game. */
  add(round: readonly RoundGame[], first: number): void;
  /** In a duel, the first player's share of each round's points. */
  frequencies(): Frequency[];
  totals(): Totals;
}

interface Account {
  counts: OutcomeCounts;
  scored: { games: number; total: number };
  resigned: number;
  forfeits: PlayerStanding["forfeits"];
}

export function scorebook(names: readonly string[], seats: number): Scorebook {
  const accounts = names.map((): Account => ({
    counts: NO_GAMES,
    scored: { games: 0, total: 0 },
    resigned: 0,
    forfeits: [],
  }));
  const bySeat = range(seats).map(() => NO_GAMES);
  const alike = new Map<string, RoundCount>();
  const digests = new Set<number>();
  // By player and opponent: the points that the one took from the other, and in how many games.
  const [taken, met] = [squareMatrix(names.length, 0), squareMatrix(names.length, 0)];

  function addGame({ lineup, seats: results, digest }: RoundGame, game: number): void {
    digests.add(digest);
    for (const [seat, result] of results.entries()) {
      const account = accounts[lineup[seat]!]!;
      const { forfeit, hasLeft, score } = result;
      bySeat[seat] = withGame(bySeat[seat]!, result);
      account.counts = withGame(account.counts, result);
      if (forfeit) account.forfeits = withForfeit(account.forfeits, { ...forfeit, game });
      else if (hasLeft) account.resigned++;
      if (score === undefined) continue;
      account.scored.games++;
      account.scored.total += score;
    }
  }

  return {
    add(round, first) {
      for (const [index, game] of round.entries()) addGame(game, first + index);
      const encounters = encountersIn(round);
      for (const { player, opponent, points, games } of encounters) {
        taken[player]![opponent]! += points;
        taken[opponent]![player]! += games - points;
        met[player]![opponent] = met[opponent]![player]! += games;
      }
      const key = JSON.stringify(encounters);
      alike.set(key, { encounters, count: (alike.get(key)?.count ?? 0) + 1 });
    },
    frequencies: () =>
      Array.from(alike.values(), ({ encounters: [duel], count }) => [
        duel!.points / duel!.games,
        count,
      ]),
    totals() {
      const ratings = ratingsOf(names.length, [...alike.values()]);
      const standings = accounts.map(
        ({ counts, scored, resigned, forfeits }, player): PlayerStanding => ({
          name: names[player]!,
          ...counts,
          ...ratings[player]!,
          ...(scored.games > 0 && { score: scored.total / scored.games }),
          against: names
            .map((name, opponent) => ({
              name,
              points: taken[player]![opponent]!,
              games: met[player]![opponent]!,
            }))
            .filter(({ games }) => games > 0),
          resigned,
          forfeits,
        }),
      );
      return {
        games: bySeat[0]!.games,
        distinct: digests.size,
        standings: standings.toSorted((one, other) => other.elo - one.elo),
        bySeat,
      };
    },
  };
}
