import type { Game } from "../../core/game.js";
import type { GameInfo } from "../../host/api.js";
import type { CatalogueEntry } from "../../host/catalogue.js";
import { type Host, startHost } from "../../host/host.js";
import { DEFAULT_HOST_LIMITS } from "../../host/limits.js";
import { memoryJournal } from "../../journal/memory.js";
import { hostClient } from "./client.js";
import { workerEngine } from "./engine.js";
import { browserJournal } from "./journal.js";

/** The copy for offline play is larger than what a first game needs, so it waits for that to load. */
const OFFLINE_AFTER_MS = 3000;

const SITE = new URL(".", location.href);

/** What fetches each game's code, by its name. */
export type GameLoaders = ReadonlyMap<string, () => Promise<Game>>;

/** Hosts the games in this page, and leaves a client where the page's own script looks for one. */
export function hostHere(loaders: GameLoaders, infos: readonly GameInfo[], worker: string): void {
  Object.assign(globalThis, { turnwiseClient: hostClient(lazyHost(loaders, infos, worker)) });
  // A page that came over plain HTTP has no service workers, and plays on without.
  const keepOffline = (): void =>
    void navigator.serviceWorker?.register(new URL("offline.js", SITE)).catch(console.warn);
  setTimeout(keepOffline, OFFLINE_AFTER_MS);
}

/** A host that fetches a game's code when one of its matches is first dealt or read. */
async function lazyHost(
  loaders: GameLoaders,
  infos: readonly GameInfo[],
  worker: string,
): Promise<Host> {
  const catalogue = new Map<string, CatalogueEntry>();
  async function load(name: string): Promise<void> {
    const info = infos.find((each) => each.name === name);
    if (info === undefined || catalogue.has(name)) return;
    const game = await loaders.get(name)!().catch((cause: unknown) => {
      throw new Error(`${info.title} could not be loaded. Reload the page.`, { cause });
    });
    catalogue.set(name, { game, info, offered: new Map() });
  }

  // Where storage is forbidden, a match lasts as long as the page.
  const journal = await browserJournal(`turnwise ${SITE.pathname}`).catch(memoryJournal);
  const limits = { ...DEFAULT_HOST_LIMITS, lobbyMinutes: 0 };
  const host = startHost({
    catalogue,
    journal: {
      ...journal,
      async read(match, from, to) {
        const rows = await journal.read(match, from, to);
        if (rows[0]?.version === 0) await load(JSON.parse(rows[0].body).header.game);
        return rows;
      },
    },
    engine: workerEngine(new URL(worker, SITE), limits.thinkingSeconds),
    log: console,
    limits,
    // Every visitor must draw the same puzzle, with nobody to ask.
    dailySecret: "site",
  });
  return {
    ...host,
    games: () => [...infos],
    seats: (game, ...rest) => load(game).then(() => host.seats(game, ...rest)),
    create: (request, caller) => load(request.game).then(() => host.create(request, caller)),
  };
}
