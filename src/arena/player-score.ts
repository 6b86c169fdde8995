import type { Deals } from "./deals.js";
import type { Forfeit, ScoredGame } from "./scored-game.js";

/** How a player did over many games. */
export interface PlayerScore {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** A game for one that has only a score is not won, lost or drawn. */
  readonly drawn: number;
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
}

export function scoreOfGames(games: readonly ScoredGame[], deals: Deals): PlayerScore {
  const outcomes = { won: 0, lost: 0, draw: 0 };
  const forfeits = new Map<string, PlayerScore["forfeits"][number]>();
  const lengths: number[] = [];
  for (const [index, { outcome, moves, forfeit }] of games.entries()) {
    if (outcome !== undefined) outcomes[outcome]++;
    if (forfeit === undefined) lengths.push(moves);
    else {
      const first = forfeits.get(forfeit.kind) ?? {
        ...forfeit,
        games: 0,
        options: deals.at(index).header.setup,
      };
      forfeits.set(forfeit.kind, { ...first, games: first.games + 1 });
    }
  }
  const scores = games.flatMap(({ score }) => score ?? []);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const worst = lengths.reduce((most, length) => Math.max(most, length), 0);
  const histogram = Array.from({ length: worst }, () => 0);
  for (const length of lengths) if (length > 0) histogram[length - 1]!++;
  return {
    games: games.length,
    won: outcomes.won,
    lost: outcomes.lost,
    drawn: outcomes.draw,
    ...(scores.length > 0 && { score: scores.reduce((sum, each) => sum + each) / scores.length }),
    total,
    average: total / (lengths.length || 1),
    worst,
    histogram,
    refused: games.reduce((sum, { refused }) => sum + refused, 0),
    forfeits: [...forfeits.values()],
  };
}
