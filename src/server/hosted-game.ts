import { messageOf } from "../base/result.js";
import type { Game } from "../core/game.js";
import { gameIn } from "./game-in.js";

/**
 * A game to host. Hints and bots run in worker threads, which must import the game for themselves.
 * They use the game's `module` capability, or the URL that is given here with the game.
 */
export type HostedGame = Game | { readonly game: Game; readonly module: string | URL };

export function gameOf(hosted: HostedGame): Game {
  return "game" in hosted ? hosted.game : hosted;
}

/** Finds the URL that workers import each game from. A game that has none is left out. */
export async function modulesOf(games: readonly HostedGame[]): Promise<ReadonlyMap<Game, string>> {
  const modules = new Map<Game, string>();
  for (const hosted of games) {
    const game = gameOf(hosted);
    const module =
      "game" in hosted
        ? await givenModule(game, String(hosted.module))
        : await declaredModule(game);
    if (module !== undefined) modules.set(game, module);
  }
  return modules;
}

/** Imports the module now, so that a wrong URL fails at the start and not at the first hint. */
async function givenModule({ name }: Game, module: string): Promise<string> {
  await gameIn(module, name).catch((cause: unknown) => {
    const wanted = "the whole URL of a JavaScript module that exports it";
    throw new TypeError(`The module of ${name} must be ${wanted}: ${messageOf(cause)}`, { cause });
  });
  return module;
}

/** A variant of a game inherits its `module`, from which workers would import the wrong rules. */
async function declaredModule(game: Game): Promise<string | undefined> {
  const { module, name } = game;
  if (module === undefined) return undefined;
  return (await gameIn(module, name).catch(() => undefined)) === game ? module : undefined;
}
