import { pathToFileURL } from "node:url";
import type { Game } from "../core/game.js";
import { buildBoard } from "../server/boards/build-board.js";
import type { BuiltBoard } from "../server/boards/built-board.js";
import type { HostedGame } from "../server/hosted-game.js";
import { warn } from "../terminal/messages.js";
import { HOSTED } from "./files.js";
import { BUILT_IN_NAMES, type LoadedGame, loadGame } from "./load-game.js";

/** These games, or else the built-in ones. One that is given twice, as by its name and by a module, comes once. */
export async function loadGames(names: readonly string[]): Promise<LoadedGame[]> {
  const loaded = await Promise.all((names.length > 0 ? names : BUILT_IN_NAMES).map(loadGame));
  const sources: unknown[] = loaded.map(({ game, exported }) => exported ?? game);
  return loaded.filter((_, index) => sources.indexOf(sources[index]) === index);
}

export function hostedGame({ game, module = game.name }: LoadedGame): HostedGame {
  return { game, module: `${pathToFileURL(HOSTED).href}?game=${encodeURIComponent(module)}` };
}

export async function boardsOf(
  games: readonly { game: Game }[],
): Promise<Record<string, BuiltBoard>> {
  const building = games
    .filter(({ game }) => game.board !== undefined)
    .map(async ({ game }) => [game.name, await buildBoard(game, warn)] as const);
  const boards = Object.fromEntries(await Promise.all(building));
  // The bundler is a process of its own, which would otherwise stay for as long as the server.
  if (building.length > 0) await (await import("esbuild")).stop();
  return boards;
}
