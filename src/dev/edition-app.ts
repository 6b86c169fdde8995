import { fastify, type FastifyInstance } from "fastify";
import { isObject } from "../base/json.js";
import { explain } from "../base/result.js";
import { catalogueFrom } from "../host/catalogue.js";
import { newSecret } from "../host/secrets.js";
import { hostApi } from "../server/host-api.js";
import { DEFAULT_LIMITS } from "../server/limits.js";
import { turnwisePage } from "../server/page.js";
import { workerPool } from "../server/threads/worker-pool.js";
import type { Edition } from "./editions/editions.js";
import { RULE_SECONDS } from "./matches/guarded.js";
import type { keptMatches } from "./matches/kept-matches.js";
import { inspectorRoutes } from "./routes.js";

/** The page, the API and the inspector's routes, for one edition. It does not listen, but is handed requests. */
export async function editionApp(
  { rules, boards }: Edition,
  matchesUnder: ReturnType<typeof keptMatches>,
  onFault: (message: string) => void,
): Promise<FastifyInstance> {
  const games = rules.map(({ game }) => game);
  const catalogue = catalogueFrom(
    games,
    rules.map(({ info }) => info),
  );
  const matches = matchesUnder(catalogue);
  const limits = { ...DEFAULT_LIMITS, ruleSeconds: RULE_SECONDS };
  const engine = workerPool(
    new Map(rules.map(({ game, url }) => [game, url])),
    limits.thinkingSeconds,
  );

  // Whatever a server would only log, such as a rule that throws, is what the author wants to see.
  const logMethod = ([details]: readonly unknown[]): void =>
    void (isObject(details) && "err" in details && onFault(explain(details.err)));
  const app = fastify({ logger: { level: "warn", hooks: { logMethod } } });
  await app.register(hostApi, {
    catalogue,
    journal: matches.journal,
    engine,
    limits,
    newSeed: newSecret,
    dailySecret: "dev",
    onClosed: () => engine.close(),
  });
  await app.register(turnwisePage, { boards });
  await app.register(inspectorRoutes, { catalogue, matches, engine, boards, rules, onFault });
  await app.ready();
  return app;
}
