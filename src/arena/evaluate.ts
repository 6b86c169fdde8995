import type { Seed } from "../base/random.js";
import { orThrow } from "../base/result.js";
import { botNamed } from "../bots/named.js";
import type { Game } from "../core/game.js";
import { readOptions } from "../core/options.js";
import { protocolGame } from "../programs/protocol-game.js";
import { DEFAULT_TIMEOUT } from "../programs/timeouts.js";
import { botAgent, type Agent, programAgent } from "./agent.js";
import { type Deals, dealsFor } from "./deals.js";
import { type ScoredGame, type Forfeit, playScoredGame, type Matchup } from "./scored-game.js";

/** A program that has never said a word would otherwise be waited for at every secret there is. */
const MOST_SILENT_GAMES = 10;

export type Entrant =
  | { readonly bot: string }
  | { readonly command: readonly string[]; readonly timeout?: number };

export interface EvalSettings {
  readonly options: unknown;
  readonly games?: number;
  readonly seed?: Seed;
  readonly maxMoves?: number;
  /** The bot in the other seats, where there are any. */
  readonly against?: string;
  readonly onProgress?: (fraction: number) => void;
}

export interface PlayerScore {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  /** Accepted moves, over the games that were played out. */
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  /** Item i counts the games that were played out in i + 1 moves. */
  readonly histogram: readonly number[];
  readonly refused: number;
  /** Each kind that happened, with its first case. They count as lost. */
  readonly forfeits: readonly (Forfeit & { readonly games: number; readonly options: unknown })[];
}

export interface Evaluation extends PlayerScore {
  readonly game: string;
  readonly player: string;
  /** Whether every secret was played. */
  readonly exhaustive: boolean;
  readonly against?: string;
  /** The best known strategy, on the same games, and how far behind it the player is. */
  readonly best?: Pick<PlayerScore, "won" | "total" | "average"> & { readonly strategy: string };
  readonly distance?: { readonly wins: number; readonly moves?: number };
  /** Why the run was given up. */
  readonly reason?: string;
}

/** Scores a player over many games. In a game of several seats, it takes each in turn. */
export async function evaluate(
  game: Game,
  entrant: Entrant,
  settings: EvalSettings,
): Promise<Evaluation> {
  const { options, seed = 0, maxMoves = 1000, against = "random", onProgress } = settings;
  const isBot = "bot" in entrant;
  const rules = { ...(isBot ? game : protocolGame(game, options)), undo: false };
  const strategies = await game.strategies?.();
  const deals = dealsFor(rules, strategies, options, settings.games, seed);
  const strategy = strategies?.yardstick?.(orThrow(readOptions(game.options, options)));
  const isYardstick = isBot && entrant.bot === strategy;
  const opponent = await botNamed(game, against);

  let played = 0;
  const games = deals.count * (strategy && !isYardstick ? 2 : 1);
  const onTurn = (): void => onProgress?.(played / games);
  // A bot that solves the whole board before its first move makes nearly all of the wait.
  const onThought = (fraction: number): void => onProgress?.(Math.max(played / games, fraction));
  const scoreOf = (agent: Agent): Promise<PlayerScore> =>
    scoreAgent({ game: rules, agent, opponent, maxMoves, onTurn }, deals, () => played++);

  const score = await scoreOf(
    isBot
      ? botAgent(await botNamed(game, entrant.bot, 1, onThought))
      : programAgent(entrant, entrant.timeout ?? DEFAULT_TIMEOUT),
  );
  const evaluation = {
    game: game.name,
    player: isBot ? entrant.bot : entrant.command.join(" "),
    exhaustive: deals.isAll && score.games === deals.count,
    against: deals.at(0).header.seats > 1 ? against : undefined,
    ...score,
  };
  if (score.games < deals.count)
    return {
      ...evaluation,
      reason: `The program never answered in ${MOST_SILENT_GAMES} games, so the rest were not played.`,
    };
  if (strategy === undefined) return evaluation;

  const { won, total, average } = isYardstick
    ? score
    : await scoreOf(botAgent(await botNamed(game, strategy, 1, onThought)));
  // Lengths compare only where both won every game: losing early also makes a game short.
  const moves =
    score.won === score.games && won === score.games ? score.average - average : undefined;
  return {
    ...evaluation,
    best: { strategy, won, total, average },
    distance: { wins: won - score.won, moves },
  };
}

async function scoreAgent(
  matchup: Matchup,
  deals: Deals,
  onGame: () => void,
): Promise<PlayerScore> {
  const games: ScoredGame[] = [];
  const isSilent = ({ forfeit, moves, refused }: ScoredGame): boolean =>
    forfeit?.kind === "timeout" && moves + refused === 0;
  try {
    while (
      games.length < deals.count &&
      !(games.length === MOST_SILENT_GAMES && games.every(isSilent))
    ) {
      const start = deals.at(games.length);
      games.push(await playScoredGame(matchup, start, games.length % start.header.seats));
      onGame();
    }
  } finally {
    await matchup.agent.close?.();
  }
  return scoreOfGames(games, deals);
}

function scoreOfGames(games: readonly ScoredGame[], deals: Deals): PlayerScore {
  const outcomes = { won: 0, lost: 0, draw: 0 };
  const forfeits = new Map<string, PlayerScore["forfeits"][number]>();
  const lengths: number[] = [];
  for (const [index, { outcome, moves, forfeit }] of games.entries()) {
    outcomes[outcome]++;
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
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const worst = lengths.reduce((most, length) => Math.max(most, length), 0);
  const histogram = Array.from({ length: worst }, () => 0);
  for (const length of lengths) if (length > 0) histogram[length - 1]!++;
  return {
    games: games.length,
    won: outcomes.won,
    lost: outcomes.lost,
    drawn: outcomes.draw,
    total,
    average: total / (lengths.length || 1),
    worst,
    histogram,
    refused: games.reduce((sum, { refused }) => sum + refused, 0),
    forfeits: [...forfeits.values()],
  };
}
