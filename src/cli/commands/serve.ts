import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import type { Game } from "../../core/game.js";
import { buildBoard } from "../../server/boards/build-board.js";
import type { BuiltBoard } from "../../server/boards/built-board.js";
import { serve, type ServeOptions } from "../../server/serve.js";
import { print, warn } from "../../terminal/messages.js";
import { HOSTED } from "../files.js";
import { BUILT_IN_NAMES, loadGame } from "../load-game.js";

type Flags = Omit<ServeOptions, "games" | "boards" | "host" | "port" | "database" | "logLevel"> & {
  port?: number | "";
  host?: string;
  database?: string;
  logLevel?: string;
};

export async function run(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const names = command.args.length > 0 ? command.args : BUILT_IN_NAMES;
  const games = await hostedGames(names);
  const logLevel = flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  const serving = await serve({
    ...flags,
    games,
    boards: await boardsOf(games.map(({ game }) => game)),
    logLevel,
    // An environment variable that is empty counts as unset.
    host: flags.host || "127.0.0.1",
    port: flags.port === "" ? undefined : flags.port,
    database: flags.database || "turnwise.db",
  });

  // npm passes on a Ctrl-C that the terminal has already sent, so there can be two.
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  print(serving.address);
  if (process.stderr.isTTY)
    process.stderr.write("Open that address in a browser to play. Ctrl-C stops the server.\n");
  await stopped;
  await serving.close();
}

/** A game that is given twice, as by its name and by a module that exports it, is served once. */
async function hostedGames(names: readonly string[]): Promise<{ game: Game; module: string }[]> {
  const loaded = await Promise.all(names.map(loadGame));
  const sources: unknown[] = loaded.map(({ game, exported }) => exported ?? game);
  return loaded
    .map(({ game, module }, index) => ({
      game,
      module: `${pathToFileURL(HOSTED).href}?game=${encodeURIComponent(module ?? names[index]!)}`,
    }))
    .filter((_, index) => sources.indexOf(sources[index]) === index);
}

async function boardsOf(games: readonly Game[]): Promise<Record<string, BuiltBoard>> {
  const building = games
    .filter(({ board }) => board !== undefined)
    .map(async (game) => [game.name, await buildBoard(game, warn)] as const);
  const boards = Object.fromEntries(await Promise.all(building));
  // The bundler is a process of its own, which would otherwise stay for as long as the server.
  if (building.length > 0) await (await import("esbuild")).stop();
  return boards;
}
