import type { Seed } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import type { Game } from "../../core/game.js";
import { readOptions } from "../../core/options.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { agentsFor, type Contestant, nameOf, teamOf } from "../contestant.js";
import { DEFAULT_MAX_MOVES, playGame } from "../play-game.js";
import { requireSoundNumbers } from "../settings.js";
import { dealsFor } from "./deals.js";
import { type PlayerScore, type ScoredGame, scoreOfGames } from "./player-score.js";

/** Without this limit, a program that never answers would cost a timeout for every secret. */
const MOST_SILENT_GAMES = 10;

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
  /** After how many moves for each seat a game is lost, or with several seats unfinished. The default is 1,000. */
  readonly maxMoves?: number;
  /** Who plays the other seats, if there are any. The default is "random". */
  readonly against?: Contestant<T>;
  /** What the result calls the player. The default is the bot's name, the command, or "player". */
  readonly name?: string;
  /** The folder in which a command is run. */
  readonly cwd?: string;
  /** A command's seconds for each move. The default is 2, and the first gets four times as long. */
  readonly timeout?: number;
  /** Gives a command a new process for each game, so that it remembers nothing. */
  readonly restart?: boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** A player's score beside that of the best known strategy, as plain JSON. */
export interface Evaluation extends PlayerScore {
  readonly game: string;
  readonly player: string;
  /** Whether every secret was played. */
  readonly exhaustive: boolean;
  /** Who played the other seats, if there are any: a bot's name, a command, or "opponent" for a `Player`. */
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
  player: Contestant<NoInfer<T>>,
  settings: EvalSettings<NoInfer<T>> = {},
): Promise<Evaluation> {
  const { options = {}, seed = 0, maxMoves = DEFAULT_MAX_MOVES, onProgress } = settings;
  const { name = nameOf(player) ?? "player", against = "random" } = settings;
  requireSoundNumbers(settings);

  const rules = { ...game, undo: false };
  const strategies = await game.strategies?.();
  const deals = dealsFor(rules, strategies, options, settings.games, seed);
  const { seats } = deals.at(0).header;
  const strategy = strategies?.yardstick?.(orThrow(readOptions(game.options, options)));
  const isYardstick = player === strategy;

  let played = 0;
  const toPlay = deals.count * (strategy && !isYardstick ? 2 : 1);
  const onTurn = (): void => onProgress?.(played / toPlay);
  // Some bots solve the whole board before their first move, which takes nearly all of the time.
  const onThought = (fraction: number): void => onProgress?.(Math.max(played / toPlay, fraction));

  async function scoreOf(contestant: Contestant): Promise<PlayerScore> {
    const teams = [
      await teamOf(game, seats, contestant, settings, onThought),
      await teamOf(game, seats, against, settings),
    ];
    const games: ScoredGame[] = [];
    try {
      for (let index = 0; index < deals.count && !hasNeverAnswered(games); index++, played++) {
        const seat = index % seats;
        const lineup = range(seats).map((each) => (each === seat ? 0 : 1));
        const terms = { seed: `${seed}/${index}`, maxMoves, onTurn };
        const result = await playGame(rules, deals.at(index), agentsFor(teams, lineup), terms);
        games.push({ seat, seats: result.seats, digest: result.digest });
      }
    } finally {
      await Promise.all(teams.map((team) => team.close()));
    }
    return scoreOfGames(games, deals);
  }

  const score = await scoreOf(player);
  const evaluation = {
    game: game.name,
    player: name,
    exhaustive: deals.isAll && score.games === deals.count,
    against: seats > 1 ? (nameOf(against) ?? "opponent") : undefined,
    ...score,
  };
  if (score.games < deals.count)
    return {
      ...evaluation,
      reason: `The program never answered in ${MOST_SILENT_GAMES} games, so the rest were not played.`,
    };
  if (strategy === undefined) return evaluation;

  const { won, total, average, score: mean } = isYardstick ? score : await scoreOf(strategy);
  // Lengths compare only where both won every game: losing early also makes a game short.
  const moves =
    score.won === score.games && won === score.games ? score.average - average : undefined;
  return {
    ...evaluation,
    best: { strategy, won, total, average, ...(mean !== undefined && { score: mean }) },
    distance: { wins: won - score.won, moves },
  };
}

function hasNeverAnswered(games: readonly ScoredGame[]): boolean {
  const isSilent = ({ seat, seats }: ScoredGame): boolean => {
    const { forfeit, moves, refused } = seats[seat]!;
    return forfeit?.kind === "timeout" && moves + refused === 0;
  };
  return games.length === MOST_SILENT_GAMES && games.every(isSilent);
}
