import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { messageOf } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { requireOwnNames } from "../../host/catalogue.js";
import { bundleBoard } from "../../server/boards/build-board.js";
import type { BuiltBoard } from "../../server/boards/built-board.js";
import { BundleError, type GameModule } from "../../server/boards/bundling.js";
import { bundleGame } from "./bundle-game.js";
import { type Sources, sources } from "./sources.js";
import { type Tryout, tryouts } from "./tryouts.js";

const POLL_MS = 50;
/** A missing import is among no build's sources, so a build that failed is tried again. */
const RETRY_MS = 400;

/** A game's rules, as they were at one save. */
export interface LoadedRules extends Tryout, GameModule {
  readonly game: Game;
  /** Where a thread imports the same rules from. */
  readonly url: string;
  readonly isCommonJs: boolean;
}

/** All of the author's code, as it was at one save. */
export interface Edition {
  readonly rules: readonly LoadedRules[];
  readonly boards: Readonly<Record<string, BuiltBoard>>;
}

export interface EditionListener {
  readonly onEdition: (edition: Edition) => Promise<void>;
  /** The last edition stays in use. */
  readonly onError: (message: string) => Promise<void>;
  readonly onWarning: (message: string) => void;
}

/** The latest rules of one module. They are kept for as long as their sources are unchanged. */
interface Slot {
  readonly read: Sources;
  readonly rules: Promise<LoadedRules>;
  readonly drop: AbortController;
}

/** Makes an edition now, and another at each save, until the signal comes. Bundles are written to `folder`. */
export async function watchEditions(
  modules: readonly GameModule[],
  folder: string,
  { onEdition, onError, onWarning }: EditionListener,
  signal: AbortSignal,
): Promise<void> {
  const tryOut = tryouts(signal);
  const slots = new Map<GameModule, Slot>();
  let bundles = 0;

  async function load(
    module: GameModule,
    read: Sources,
    dropped: AbortSignal,
  ): Promise<LoadedRules> {
    const file = join(folder, `${bundles++}.mjs`);
    const { isCommonJs } = await bundleGame(module, file, read.add);
    const url = withSourceMaps(file);
    const tryout = await tryOut(url, dropped).catch((cause: unknown) => {
      throw new Error(`${module.path} could not be loaded: ${messageOf(cause)}`, { cause });
    });
    const { default: game }: { default: Game } = await import(url);
    return { ...module, ...tryout, game, url, isCommonJs };
  }

  function rulesOf(module: GameModule): Promise<LoadedRules> {
    const known = slots.get(module);
    if (known && !known.read.haveChanged()) return known.rules;
    known?.drop.abort();
    const [read, drop] = [sources(), new AbortController()];
    const rules = load(module, read, drop.signal);
    slots.set(module, { read, rules, drop });
    rules.catch((thrown: unknown) => {
      if (thrown instanceof BundleError && !drop.signal.aborted) slots.delete(module);
    });
    return rules;
  }

  async function build(read: Sources): Promise<Edition> {
    const rules = await Promise.all(modules.map(rulesOf));
    requireOwnNames(rules.map(({ game }) => game));
    const boards = rules
      .filter(({ game }) => game.board !== undefined)
      .map(
        async ({ game }) =>
          [
            game.name,
            await bundleBoard(game, { onWarning, onSource: read.add, hasSourceMap: true }),
          ] as const,
      );
    return { rules, boards: Object.fromEntries(await Promise.all(boards)) };
  }

  while (!signal.aborted) {
    const read = sources();
    let [retryAt, isOutdated] = [Infinity, false];
    // It is not awaited, since the save that mends a loop must not wait for that loop.
    void build(read)
      .then((edition) => (isOutdated ? undefined : onEdition(edition)))
      .catch((thrown: unknown) => {
        if (thrown instanceof BundleError) retryAt = Date.now() + RETRY_MS;
        return isOutdated ? undefined : onError(messageOf(thrown));
      });
    while (!isOutdated) {
      await setTimeout(POLL_MS);
      const all = [read, ...Array.from(slots.values(), (slot) => slot.read)];
      isOutdated = signal.aborted || Date.now() > retryAt || all.some((each) => each.haveChanged());
    }
  }
  for (const { drop } of slots.values()) drop.abort();
}

/** Whichever thread imports this URL has the author's files and lines in its stack traces. */
function withSourceMaps(file: string): string {
  const url = JSON.stringify(pathToFileURL(file).href);
  const code = `process.setSourceMapsEnabled(true); export default (await import(${url})).default;`;
  return `data:text/javascript,${encodeURIComponent(code)}`;
}
