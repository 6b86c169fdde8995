import type { FastifyInstance } from "fastify";
import type { Snapshot } from "../host/api.js";
import { catalogueOf } from "../host/describe-games.js";
import { startHost } from "../host/host.js";
import { openJournal } from "../journal/open.js";
import { gameOf, type HostedGame, modulesOf } from "./hosted-game.js";
import { speakJson, type ZodTypes } from "./json-api.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { type OfferedBot, offersOf } from "./offered-bots.js";
import { limitRates } from "./rate-limits.js";
import { playRoutes } from "./routes/play.js";
import { seatingRoutes } from "./routes/seating.js";
import { startingRoutes } from "./routes/starting.js";
import { watchRoutes } from "./routes/watch.js";
import { nodeScheduler } from "./scheduler.js";
import { eventStreams } from "./streams.js";
import { workerPool } from "./worker-pool.js";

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
  const host = startHost({
    catalogue,
    journal,
    engine,
    limits,
    log: app.log,
    scheduler: nodeScheduler,
    onMatchEnd: options.onMatchEnd,
  });
  const { requestsPerMinute } = limits;
  const streamsEach = requestsPerMinute > 0 ? Math.ceil(limits.streams / 10) : Infinity;
  const streams = eventStreams(limits.streams, streamsEach);

  // Open streams would keep the server from closing, but other requests still need the journal.
  app.addHook("preClose", async () => {
    host.stop();
    streams.close();
  });
  app.addHook("onClose", async () => {
    host.close();
    await Promise.all([engine.close(), offered.close()]);
    await journal.close();
  });

  const rateOfNewMatches = await limitRates(app, host, requestsPerMinute);
  await speakJson(app, limits, options.publicUrl);
  const api = app.withTypeProvider<ZodTypes>();
  startingRoutes(api, host, rateOfNewMatches);
  seatingRoutes(api, host);
  playRoutes(api, host);
  watchRoutes(api, host, streams);
}
