import type { Command } from "commander";
import { serve, type ServeOptions } from "../../server/serve.js";
import { boardsOf, hostedGame, loadGames } from "../hosted-games.js";
import { offeredBots } from "../players/offered.js";
import { serveUntilStopped } from "../serving.js";

type Flags = Omit<ServeOptions, "games" | "boards" | "host" | "port" | "database" | "logLevel"> & {
  port?: number | "";
  host?: string;
  database?: string;
  logLevel?: string;
};

export async function run(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const games = await loadGames(command.args);
  // An environment variable that is empty counts as unset.
  const database = flags.database || "turnwise.db";
  const logLevel = flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  const serving = await serve({
    ...flags,
    games: games.map(hostedGame),
    bots: await offeredBots(command, games, [database, `${database}-wal`]),
    boards: await boardsOf(games),
    logLevel,
    host: flags.host || "127.0.0.1",
    port: flags.port === "" ? undefined : flags.port,
    database,
  });
  await serveUntilStopped(serving);
}
