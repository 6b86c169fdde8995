import type { FastifyInstance } from "fastify";
import type { Snapshot } from "../host/api.js";
import { catalogueOf } from "../host/describe-games.js";
import { openJournal } from "../journal/open.js";
import { hostApi } from "./host-api.js";
import { gameOf, type HostedGame, modulesOf } from "./hosted-game.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { type OfferedBot, offersOf } from "./offered-bots.js";
import { workerPool } from "./threads/worker-pool.js";

/** What to host, and where to keep it. */
export interface ApiOptions {
  readonly games: readonly HostedGame[];
  /** A SQLite file's path, a postgres:// URL, or ":memory:". */
  readonly database: string;
  /** Further bots, such as programs. No request can name a command. */
  readonly bots?: readonly OfferedBot[];
  readonly limits?: Partial<Limits>;
  /** Where others reach the application's root, for openapi.json. By default that gives a relative URL. */
  readonly publicUrl?: string | URL;
  /**
   * Is called with a spectator's snapshot, by the one server that has stored a match's last entry. No
   * player waits for it, and what it throws is logged. It is not called again after a crash.
   */
  readonly onMatchEnd?: (snapshot: Snapshot) => void | Promise<void>;
}

/** The HTTP API, as a Fastify plugin. It changes nothing outside its own routes, and closes with the app. */
export async function turnwiseApi(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const modules = await modulesOf(options.games);
  const offered = offersOf(options.bots ?? []);
  const games = options.games.map(gameOf);
  const catalogue = await catalogueOf(games, (game) => modules.has(game), offered.offers);
  const journal = await openJournal(options.database);
  const engine = workerPool(modules, limits.thinkingSeconds);
  async function onClosed(): Promise<void> {
    await Promise.all([engine.close(), offered.close()]);
    await journal.close();
  }
  const { publicUrl, onMatchEnd } = options;
  await hostApi(app, { catalogue, journal, engine, limits, publicUrl, onMatchEnd, onClosed });
}
