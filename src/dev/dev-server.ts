import { readFile } from "node:fs/promises";
import { join } from "node:path";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { explain } from "../base/result.js";
import type { Styled } from "../base/styled.js";
import { newSecret } from "../host/secrets.js";
import { withScratch } from "../programs/scratch.js";
import { type GameModule, PACKAGE_CODE } from "../server/boards/bundling.js";
import { listen, type Serving } from "../server/listen.js";
import { POLICY } from "../server/page.js";
import type { DevStatus, LawsVerdict } from "./api.js";
import { editionApp } from "./edition-app.js";
import { type Edition, type EditionListener, watchEditions } from "./editions/editions.js";
import { keptMatches } from "./matches/kept-matches.js";

/** A browser keeps its matches by port, and those of `serve` are not these. */
const USUAL_PORT = 8471;
const NO_GAMES: Edition = { rules: [], boards: {} };

/** What the author is also told in the terminal. */
export interface DevListener {
  readonly onReload: () => void;
  readonly onError: (message: string) => void;
  readonly onWarning: (message: string) => void;
  readonly onLaws: (report: Styled) => void;
}

/** Serves the latest edition of these games that works, with the inspector, to this machine alone. */
export async function serveDev(
  modules: readonly GameModule[],
  port: number | undefined,
  listener: DevListener,
): Promise<Serving> {
  let status: DevStatus = { edition: "", writes: 0, laws: {} };
  const update = (changed: Partial<DevStatus>): void => void (status = { ...status, ...changed });
  const matches = keptMatches(() => update({ writes: status.writes + 1 }));
  const reported = new WeakSet<LawsVerdict>();
  let current: FastifyInstance | undefined;
  let editions = 0;

  function tell(kind: "error" | "fault", message: string): void {
    if (status[kind] !== message) listener.onError(message);
    update({ [kind]: message });
  }

  async function use(next: Edition): Promise<void> {
    const number = ++editions;
    const isLatest = (): boolean => number === editions;
    const app = await editionApp(next, matches, (message) => isLatest() && tell("fault", message));
    if (!isLatest()) return app.close();
    if (current) listener.onReload();
    void current?.close();
    current = app;
    const laws = Object.fromEntries(next.rules.map(({ game }) => [game.name, null]));
    update({ edition: newSecret(), error: undefined, fault: undefined, laws });
    for (const { game, verdict: checked } of next.rules) {
      void checked.then((verdict) => {
        if (verdict === undefined || !isLatest()) return;
        if (!reported.has(verdict)) listener.onLaws(verdict.report);
        reported.add(verdict);
        update({ laws: { ...status.laws, [game.name]: verdict } });
      });
    }
  }

  // The rules run on this thread, and may fail where nothing is waiting, as in a promise of their own.
  process.on("uncaughtException", (thrown) => tell("fault", explain(thrown)));

  const stop = new AbortController();
  let watching: Promise<void> | undefined;
  await new Promise<void>((resolve) => {
    const editionListener: EditionListener = {
      onEdition: (edition) => use(edition).then(resolve),
      // With no edition yet there must still be a page, to show the error in.
      async onError(message) {
        if (current === undefined) await use(NO_GAMES);
        tell("error", message);
        resolve();
      },
      onWarning: listener.onWarning,
    };
    watching = withScratch((folder) =>
      watchEditions(modules, folder, editionListener, stop.signal),
    );
  });

  async function stopWatching(): Promise<void> {
    stop.abort();
    editions++;
    await Promise.all([watching, current?.close()]);
  }

  async function mount(app: FastifyInstance): Promise<void> {
    await inspectorPage(app, () => status);
    app.addHook("onRequest", (request, reply, done) =>
      request.is404 ? current!.routing(request.raw, reply.hijack().raw) : done(),
    );
  }

  try {
    const serving = await listen({ host: "127.0.0.1", port, logLevel: "error" }, USUAL_PORT, mount);
    return { address: serving.address, close: () => stopWatching().then(() => serving.close()) };
  } catch (thrown) {
    await stopWatching();
    throw thrown;
  }
}

/** The usual page, with the inspector's script beside its own. It says which edition it came with. */
async function inspectorPage(app: FastifyInstance, statusNow: () => DevStatus): Promise<void> {
  const page = await readFile(join(PACKAGE_CODE, "web/index.html"), "utf8");
  const root = join(PACKAGE_CODE, "dev/inspector");
  await app.register(files, { root, prefix: "/dev/", wildcard: false, decorateReply: false });
  app.get("/dev/status", (_, reply) => reply.header("cache-control", "no-store").send(statusNow()));
  app.get("/", (_, reply) => {
    const tags = `<meta name="turnwise-edition" content="${statusNow().edition}" />
      <link rel="stylesheet" href="dev/inspector.css" />
      <script type="module" src="dev/inspector.js"></script>`;
    const headers = { "content-security-policy": POLICY, "cache-control": "no-store" };
    return reply
      .type("text/html")
      .headers(headers)
      .send(page.replace("</head>", `${tags}</head>`));
  });
}
