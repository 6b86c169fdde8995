import type { Seed } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { startMatch } from "../../core/match/match.js";
import type { MatchRecord } from "../../record/record.js";
import { agentsFor, type Contestant, type ContestantSettings, teamOf } from "../contestant.js";
import { DEFAULT_MAX_MOVES, playGame, type SeatResult } from "../play-game.js";
import type { ScheduledRound } from "./schedule.js";

/** How each game of a tournament is played. */
export interface RoundSettings extends ContestantSettings {
  /** The game's options. */
  readonly options?: unknown;
  /** Picks the deals, and the players' chance. The default is 0. */
  readonly seed?: Seed;
  /** After how many moves for each seat a game is left unfinished. The default is 1,000. */
  readonly maxMoves?: number;
  /** How many of each deal's first moves are made at random. */
  readonly openingMoves?: number;
}

export interface RoundGame {
  /** The player in each seat. */
  readonly lineup: readonly number[];
  readonly seats: readonly SeatResult[];
  readonly digest: number;
  readonly record?: MatchRecord;
}

/** Plays one round at a time. What comes of a round depends on its index, and not on who played it. */
export interface RoundRunner {
  play(round: ScheduledRound): Promise<readonly RoundGame[]>;
  close(): Promise<unknown>;
}

export async function roundRunner(
  game: Game,
  contestants: readonly Contestant[],
  settings: RoundSettings,
  keepsRecords: boolean,
): Promise<RoundRunner> {
  const { options = {}, seed = 0, maxMoves = DEFAULT_MAX_MOVES, openingMoves } = settings;
  const rules = { ...game, undo: false };
  const { seats } = orThrow(startMatch(game, options, { seed })).header;
  const teams = await Promise.all(contestants.map((each) => teamOf(game, seats, each, settings)));
  return {
    async play({ index, lineup: first }) {
      const start = orThrow(startMatch(rules, options, { seed: `${seed}/${index}` }));
      const games: RoundGame[] = [];
      for (const shift of first.keys()) {
        const lineup = first.map((_, seat) => first.at(seat - shift)!);
        const played = await playGame(rules, start, agentsFor(teams, lineup), {
          seed: `${seed}/${index}/${shift}`,
          maxMoves,
          openingMoves,
        });
        const record = keepsRecords ? played.record() : undefined;
        games.push({ lineup, seats: played.seats, digest: played.digest, record });
      }
      return games;
    },
    close: () => Promise.all(teams.map((team) => team.close())),
  };
}
