import type { FastifyInstance } from "fastify";
import type { HostedGame } from "./catalogue.js";
import { openHost } from "./host.js";
import { speakJson, type ZodTypes } from "./json-api.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { lobbyRoutes } from "./routes/lobby.js";
import { playRoutes } from "./routes/play.js";
import { watchRoutes } from "./routes/watch.js";

/** What to host, and where to keep it. */
export interface ApiOptions {
  readonly games: readonly HostedGame[];
  /** A SQLite file's path, a postgres:// URL, or ":memory:". */
  readonly database: string;
  readonly limits?: Partial<Limits>;
}

/** The HTTP API, as a Fastify plugin. It changes nothing outside its own routes, and closes with the app. */
export async function turnwiseApi(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const host = await openHost(options.games, options.database, limits, app.log);
  app.addHook("preClose", async () => host.windDown());
  app.addHook("onClose", () => host.close());

  await speakJson(app, limits);
  const api = app.withTypeProvider<ZodTypes>();
  lobbyRoutes(api, host);
  playRoutes(api, host);
  watchRoutes(api, host);
}
