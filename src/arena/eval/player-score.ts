import { sum } from "../../base/sequences.js";
import type { Forfeit } from "../../core/agents/agent.js";
import type { SeatResult } from "../play-game.js";
import { type Interval, meanInterval, shareInterval } from "../statistics/intervals.js";
import { NO_GAMES, type OutcomeCounts, withForfeit, withGame } from "../tally.js";
import type { Deals } from "./deals.js";

/** How a player did over many games. */
export interface PlayerScore {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** A game for one that has only a score is not won, lost or drawn. */
  readonly drawn: number;
  /** The games of several seats that were cut off at the limit of moves. */
  readonly unfinished?: number;
  /** How many of the lost games it gave up. */
  readonly resigned?: number;
  /** The player's mean score over the games that were played out, where the game has scores. */
  readonly score?: number;
  /** Accepted moves, over the games that were played out. */
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  /** Item i counts the games that were played out in i + 1 moves. */
  readonly histogram: readonly number[];
  /** How many of its moves the rules refused. */
  readonly refused: number;
  /** Each kind of forfeit that happened, with its first case. Forfeits count as lost games. */
  readonly forfeits: readonly (Forfeit & { readonly games: number; readonly options: unknown })[];
  /** How many games were played out: to the end that the rules give, with the player still in them. */
  readonly playedOut?: number;
  /** For a sample: how many of its games were different, in the deal or in a move. */
  readonly distinct?: number;
  /** For a sample: 95% intervals of the share of games that it wins, of `average` and of `score`. */
  readonly intervals?: {
    readonly won: Interval;
    readonly average?: Interval;
    readonly score?: Interval;
  };
  /** In a game of several seats: its results in each, and how its opponents left. */
  readonly bySeat?: readonly (OutcomeCounts & { readonly score?: number })[];
  readonly opponents?: Pick<PlayerScore, "forfeits" | "resigned">;
}

/** A game, and the seat of the player that is being scored. */
export interface ScoredGame {
  readonly seat: number;
  readonly seats: readonly SeatResult[];
  readonly digest: number;
}

export function scoreOfGames(games: readonly ScoredGame[], deals: Deals): PlayerScore {
  const own = games.map(({ seat, seats }) => seats[seat]!);
  const lengths = own.filter(({ isPlayedOut }) => isPlayedOut).map(({ moves }) => moves);
  const worst = lengths.reduce((most, length) => Math.max(most, length), 0);
  const histogram = Array.from({ length: worst }, () => 0);
  for (const length of lengths) if (length > 0) histogram[length - 1]!++;

  const outcomes = outcomesOf(own);
  const { seats } = games[0]!;
  const isSample = !deals.isAll || games.length < deals.count || seats.length > 1;
  const moves = meanInterval(lengths);
  const intervals = {
    won: shareInterval(outcomes.won, games.length),
    average: moves && { ...moves, low: Math.max(0, moves.low) },
    score: meanInterval(scoresOf(own)),
  };
  return {
    ...outcomes,
    total: sum(lengths),
    average: sum(lengths) / (lengths.length || 1),
    worst,
    histogram,
    refused: sum(own.map(({ refused }) => refused)),
    ...departures(games, deals, true),
    playedOut: lengths.length,
    ...(isSample && { distinct: new Set(games.map(({ digest }) => digest)).size, intervals }),
    ...(seats.length > 1 && {
      bySeat: seats.map((_, seat) => outcomesOf(own.filter((__, at) => games[at]!.seat === seat))),
      opponents: departures(games, deals, false),
    }),
  };
}

function outcomesOf(results: readonly SeatResult[]): OutcomeCounts & { score?: number } {
  const scores = scoresOf(results);
  return {
    ...results.reduce(withGame, NO_GAMES),
    ...(scores.length > 0 && { score: sum(scores) / scores.length }),
  };
}

function scoresOf(results: readonly SeatResult[]): number[] {
  return results.flatMap(({ score }) => score ?? []);
}

function departures(
  games: readonly ScoredGame[],
  deals: Deals,
  isOwn: boolean,
): Pick<PlayerScore, "forfeits" | "resigned"> {
  let forfeits: PlayerScore["forfeits"] = [];
  let resigned = 0;
  for (const [index, { seat, seats }] of games.entries()) {
    const left = seats.find(({ hasLeft }, at) => hasLeft && (at === seat) === isOwn);
    if (left?.forfeit)
      forfeits = withForfeit(forfeits, { ...left.forfeit, options: deals.at(index).header.setup });
    else if (left) resigned++;
  }
  return { forfeits, resigned };
}
