import * as z from "zod";
import type { Seed } from "../base/random.js";
import { orThrow } from "../base/result.js";
import { validate } from "../base/validate.js";
import { botNamed } from "../bots/named.js";
import type { Game } from "../core/game.js";
import { readOptions } from "../core/options.js";
import type { Player } from "../core/player.js";
import type { GameTypes } from "../core/vocabulary.js";
import { protocolGame } from "../programs/protocol-game.js";
import { DEFAULT_TIMEOUT } from "../programs/timeouts.js";
import { botAgent, type Agent, programAgent } from "./agent.js";
import { type Deals, dealsFor } from "./deals.js";
import { type PlayerScore, scoreOfGames } from "./player-score.js";
import { type ScoredGame, playScoredGame, type Matchup } from "./scored-game.js";

/** Without this limit, a program that never answers would cost a timeout for every secret. */
const MOST_SILENT_GAMES = 10;

/**
 * Who is scored: a bot's name such as "mcts:500", a `Player`, or the command of a program that plays
 * on the line protocol, such as `["python3", "player.py"]`. A command is never given to a shell.
 */
export type EvalPlayer<T extends GameTypes = GameTypes> = string | Player<T> | readonly string[];

/** Which games a player is scored on. */
export interface EvalSettings<T extends GameTypes = GameTypes> {
  /** The game's options. Secrets that they leave open are dealt. */
  readonly options?: T["input"];
  /**
   * How many games to play. The default is every secret if there are at most 100,000, and otherwise
   * 1,000. It is 100 for a game that does not list its secrets.
   */
  readonly games?: number;
  /** Picks the deals, and the chance that bots use. The default is 0. */
  readonly seed?: Seed;
  /** After how many moves for each seat a game counts as lost. The default is 1,000. */
  readonly maxMoves?: number;
  /** Who plays the other seats, if there are any. The default is "random". */
  readonly against?: string | Player<T>;
  /** What the result calls the player. The default is the bot's name, the command, or "player". */
  readonly name?: string;
  /** The folder in which a command is run. */
  readonly cwd?: string;
  /** A command's seconds for each move. The default is 2, and the first gets four times as long. */
  readonly timeout?: number;
  readonly onProgress?: (fraction: number) => void;
}

/** A player's score beside that of the best known strategy, as plain JSON. */
export interface Evaluation extends PlayerScore {
  readonly game: string;
  readonly player: string;
  /** Whether every secret was played. */
  readonly exhaustive: boolean;
  /** Who played the other seats, if there are any: a bot's name, or "opponent" for a `Player`. */
  readonly against?: string;
  /** How the game's `yardstick` did on the same games, if it has one. */
  readonly best?: Pick<PlayerScore, "won" | "total" | "average" | "score"> & {
    readonly strategy: string;
  };
  /** How far the player is behind `best`. `moves` is per game, and present if both won them all. */
  readonly distance?: { readonly wins: number; readonly moves?: number };
  /** Why the run was given up. */
  readonly reason?: string;
}

/**
 * Scores a player over many games. In a game of several seats, it takes each seat in turn. A program
 * that misbehaves loses that game, and the run goes on. The promise is rejected for wrong settings, a
 * program that cannot be started, or a `Player` that throws.
 */
export async function evaluate<T extends GameTypes>(
  game: Game<T>,
  player: EvalPlayer<NoInfer<T>>,
  settings: EvalSettings<NoInfer<T>> = {},
): Promise<Evaluation> {
  const { options = {}, seed = 0, maxMoves = 1000, against = "random", onProgress } = settings;
  const { name = nameOf(player), cwd, timeout = DEFAULT_TIMEOUT } = settings;
  if (isCommand(player) && !player[0]) throw new RangeError("The command must name a program.");
  orThrow(validate(z.int().min(1).optional(), settings.games, "games"));
  orThrow(validate(z.number().positive(), timeout, "timeout"));

  const rules = { ...(isCommand(player) ? protocolGame(game, options) : game), undo: false };
  const strategies = await game.strategies?.();
  const deals = dealsFor(rules, strategies, options, settings.games, seed);
  const strategy = strategies?.yardstick?.(orThrow(readOptions(game.options, options)));
  const isYardstick = player === strategy;
  const opponent = typeof against === "string" ? await botNamed(game, against) : against;

  let played = 0;
  const toPlay = deals.count * (strategy && !isYardstick ? 2 : 1);
  const onTurn = (): void => onProgress?.(played / toPlay);
  // Some bots solve the whole board before their first move, which takes nearly all of the time.
  const onThought = (fraction: number): void => onProgress?.(Math.max(played / toPlay, fraction));
  const scoreOf = (agent: Agent): Promise<PlayerScore> =>
    scoreAgent({ game: rules, agent, opponent, maxMoves, onTurn }, deals, () => played++);

  const score = await scoreOf(
    isCommand(player)
      ? programAgent({ command: player, cwd }, timeout)
      : botAgent(typeof player === "string" ? await botNamed(game, player, 1, onThought) : player),
  );
  const opponentName = typeof against === "string" ? against : "opponent";
  const evaluation = {
    game: game.name,
    player: name,
    exhaustive: deals.isAll && score.games === deals.count,
    against: deals.at(0).header.seats > 1 ? opponentName : undefined,
    ...score,
  };
  if (score.games < deals.count)
    return {
      ...evaluation,
      reason: `The program never answered in ${MOST_SILENT_GAMES} games, so the rest were not played.`,
    };
  if (strategy === undefined) return evaluation;

  const {
    won,
    total,
    average,
    score: mean,
  } = isYardstick ? score : await scoreOf(botAgent(await botNamed(game, strategy, 1, onThought)));
  // Lengths compare only where both won every game: losing early also makes a game short.
  const moves =
    score.won === score.games && won === score.games ? score.average - average : undefined;
  return {
    ...evaluation,
    best: { strategy, won, total, average, ...(mean !== undefined && { score: mean }) },
    distance: { wins: won - score.won, moves },
  };
}

function isCommand(player: EvalPlayer): player is readonly string[] {
  return Array.isArray(player);
}

function nameOf(player: EvalPlayer): string {
  if (isCommand(player)) return player.join(" ");
  return typeof player === "string" ? player : "player";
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
