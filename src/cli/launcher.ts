import type { Command, Option } from "commander";
import type { Game } from "../core/game.js";
import type { Match } from "../core/match.js";
import type { Solution } from "../core/solver.js";

export type GameOptions = Readonly<Record<string, unknown>>;

/** How the command line offers one game: its flags, and what they mean. */
export interface Launcher {
  readonly game: Game;
  /** The real path of a user's module. */
  readonly module?: string;
  readonly flags: readonly Option[];
  /** Further flags, for `turnwise solve` alone. */
  readonly solverFlags: readonly Option[];
  /** The game as a launch with this `source` had it, if that can still be had. */
  reopen?(source: string): Game | undefined;
  /** Lays the command's flags over the options that came as JSON. */
  configure(command: Command, given: GameOptions): Launch;
}

export interface Launch {
  readonly game: Game;
  readonly options: GameOptions;
  /** A file that the game was built from, which a save should remember. */
  readonly source?: string;
  solve(match: Match, onProgress: (fraction: number) => void): Promise<Solution>;
  /** The options of each match in turn, where one sitting is more than one match. */
  readonly series?: (seed: bigint | undefined) => Iterable<GameOptions>;
}

/** `given`, with each of `flags` that was set in place of its field. */
export function overlay(given: GameOptions, flags: GameOptions): GameOptions {
  const set = Object.entries(flags).filter(([, value]) => value !== undefined);
  return { ...given, ...Object.fromEntries(set) };
}
