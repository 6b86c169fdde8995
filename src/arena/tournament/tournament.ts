import { orThrow } from "../../base/result.js";
import type { Forfeit } from "../../core/agents/agent.js";
import type { Game } from "../../core/game.js";
import { startMatch } from "../../core/match/match.js";
import type { GameTypes } from "../../core/vocabulary.js";
import type { MatchRecord } from "../../record/record.js";
import type { Contestant } from "../contestant.js";
import { requireSoundNumbers } from "../settings.js";
import type { Rating } from "../statistics/ratings.js";
import { logLikelihoodRatio, SPRT_BOUND } from "../statistics/sprt.js";
import { type RoundGame, type RoundRunner, roundRunner, type RoundSettings } from "./round.js";
import { runRounds } from "./run-rounds.js";
import { type Schedule, scheduleOf } from "./schedule.js";
import { scorebook, type PlayerStanding, type Totals } from "./standings.js";

const DEFAULT_GAMES = 100;
const DEFAULT_GAMES_OF_SPRT = 100_000;
const MOST_PLAYERS = 100;

/** Who meets whom, how often, and how the games are played. */
export interface TournamentSettings<T extends GameTypes = GameTypes> extends RoundSettings {
  readonly options?: T["input"];
  /** For each pairing, rounded up to a multiple of the seats. The default is 100, or 100,000 with `sprt`. */
  readonly games?: number;
  /** Plays only the pairings that have the first player in them. */
  readonly gauntlet?: boolean;
  /** Stops a duel once it is decided whether the first player is ahead by the one Elo or by the other. */
  readonly sprt?: readonly [elo0: number, elo1: number];
  /** Ends the tournament with the rounds that are complete. */
  readonly signal?: AbortSignal;
  readonly onGame?: (game: TournamentGame) => void;
  readonly onProgress?: (fraction: number, sprt?: Sprt) => void;
}

/** A game that has been played. */
export interface TournamentGame {
  /** From 1, in the order of the schedule. */
  readonly number: number;
  /** The name in each seat, and its forfeit if it made one. */
  readonly players: readonly string[];
  readonly forfeits: readonly (Forfeit | undefined)[];
  readonly record?: MatchRecord;
}

/** Where a sequential test stands. */
export interface Sprt {
  readonly elo0: number;
  readonly elo1: number;
  /** The log likelihood ratio. The test ends when it reaches `bound` or its negative. */
  readonly llr: number;
  readonly bound: number;
  /** "H1" stands for `elo1`, and "H0" for `elo0`. */
  readonly accepted?: "H0" | "H1";
}

/** A tournament's result, as plain JSON. */
export interface TournamentResult extends Totals {
  readonly game: string;
  /** How many games the schedule had. */
  readonly planned: number;
  /** In a duel, how far the first player is ahead of the second. */
  readonly lead?: Rating & { readonly name: string };
  readonly sprt?: Sprt;
  readonly interrupted?: true;
}

export interface TournamentPlan {
  readonly game: string;
  readonly names: readonly string[];
  readonly seats: number;
  readonly schedule: Schedule;
}

/**
 * Plays a round robin or a gauntlet in this thread, with each deal played from every seat. A program
 * that misbehaves forfeits that game. The promise is rejected for wrong settings, a program that
 * cannot be started, or a player that throws.
 */
export async function tournament<T extends GameTypes>(
  game: Game<T>,
  players: Readonly<Record<string, Contestant<NoInfer<T>>>>,
  settings: TournamentSettings<NoInfer<T>> = {},
): Promise<TournamentResult> {
  const plan = planOf(game, Object.keys(players), settings);
  const runner = await roundRunner(game, Object.values(players), settings, true);
  return playPlan(plan, [runner], settings);
}

/** Checks the settings, and draws up the schedule. */
export function planOf(
  game: Game,
  names: readonly string[],
  settings: TournamentSettings,
): TournamentPlan {
  const { options = {}, seed = 0, gauntlet = false, sprt } = settings;
  const { games = sprt ? DEFAULT_GAMES_OF_SPRT : DEFAULT_GAMES } = settings;
  const { seats } = orThrow(startMatch(game, options, { seed })).header;
  const players = names.length;
  requireSoundNumbers(settings);
  if (seats < 2)
    throw new RangeError(`A tournament needs two seats or more. For ${game.name}, use eval.`);
  if (players < 2 || players > MOST_PLAYERS)
    throw new RangeError(`A tournament needs 2 to ${MOST_PLAYERS} players, not ${players}.`);
  if (sprt && players > 2) throw new RangeError(`SPRT is for two players, not ${players}.`);
  if (sprt && !(sprt[0] < sprt[1] && sprt.every((elo) => Math.abs(elo) <= 1000)))
    throw new RangeError(
      "SPRT needs two bounds from -1000 to 1000, the lower first, such as 0,10.",
    );
  const schedule = scheduleOf({ players, seats, games, gauntlet, seed });
  return { game: game.name, names, seats, schedule };
}

/** Plays a plan to its end, and closes the runners. */
export async function playPlan(
  { game, names, seats, schedule }: TournamentPlan,
  runners: readonly RoundRunner[],
  { sprt: bounds, signal, onGame, onProgress }: TournamentSettings,
): Promise<TournamentResult> {
  const book = scorebook(names, seats);
  let rounds = 0;
  let sprt = bounds && sprtOf(0, ...bounds);

  function onRound(games: readonly RoundGame[], index: number): boolean {
    const first = index * seats + 1;
    book.add(games, first);
    for (const [shift, { lineup, seats: results, record }] of games.entries()) {
      const forfeits = results.map(({ forfeit }) => forfeit);
      onGame?.({
        number: first + shift,
        players: lineup.map((at) => names[at]!),
        forfeits,
        record,
      });
    }
    sprt = bounds && sprtOf(logLikelihoodRatio(book.frequencies(), ...bounds), ...bounds);
    const nearness = sprt ? Math.abs(sprt.llr) / SPRT_BOUND : 0;
    rounds++;
    onProgress?.(Math.min(1, Math.max(rounds / schedule.rounds, nearness)), sprt);
    return sprt?.accepted !== undefined;
  }

  try {
    await runRounds(schedule, runners, onRound, signal);
  } finally {
    await Promise.all(runners.map((runner) => runner.close()));
  }
  const totals = book.totals();
  const isCutShort = rounds < schedule.rounds && sprt?.accepted === undefined;
  return {
    game,
    planned: schedule.rounds * seats,
    ...totals,
    ...(names.length === 2 && { lead: leadOf(totals.standings, names[0]!) }),
    ...(sprt && { sprt }),
    ...(isCutShort && { interrupted: true }),
  };
}

function sprtOf(llr: number, elo0: number, elo1: number): Sprt {
  const accepted = Math.abs(llr) < SPRT_BOUND ? undefined : llr > 0 ? "H1" : "H0";
  return { elo0, elo1, llr, bound: SPRT_BOUND, accepted };
}

/** The two ratings of a duel add up to 0, so a player's lead is twice its rating. */
function leadOf(standings: readonly PlayerStanding[], name: string): Rating & { name: string } {
  const { elo, low, high } = standings.find((each) => each.name === name)!;
  return { name, elo: 2 * elo, low: 2 * low, high: 2 * high };
}
