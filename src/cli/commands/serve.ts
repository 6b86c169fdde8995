import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import type { HostedGame } from "../../server/catalogue.js";
import { serve, type ServeOptions } from "../../server/serve.js";
import { print } from "../../terminal/messages.js";
import { HOSTED } from "../files.js";
import { BUILT_IN_NAMES, loadLauncher } from "../registry.js";

type Flags = Omit<ServeOptions, "games" | "database" | "logLevel"> & {
  database?: string;
  logLevel?: string;
};

export async function run(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const games = await Promise.all(
    (command.args.length > 0 ? command.args : BUILT_IN_NAMES).map(hostedGame),
  );
  const logLevel = flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  const serving = await serve({
    ...flags,
    games,
    logLevel,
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

async function hostedGame(name: string): Promise<HostedGame> {
  const { game, module = name } = await loadLauncher(name);
  return { game, module: `${pathToFileURL(HOSTED).href}?game=${encodeURIComponent(module)}` };
}
