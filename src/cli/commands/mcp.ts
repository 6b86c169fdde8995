import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Command } from "commander";
import { type Home, seatKeeper } from "../../mcp/seat-keeper.js";
import { mcpServer } from "../../mcp/tools.js";
import { serve } from "../../server/serve.js";
import { claimStandardOutput } from "../../terminal/output.js";
import { version } from "../files.js";
import { boardsOf, hostedGame, loadGames } from "../hosted-games.js";
import { offeredBots } from "../players/offered.js";

export async function run(command: Command): Promise<void> {
  // A game may print as it loads.
  const output = claimStandardOutput();
  const { server } = command.opts<{ server?: URL }>();
  const home = server ? chosenServer(command, server) : await ownServer(command);
  const keeper = seatKeeper(home);
  const transport = new StdioServerTransport(process.stdin, output);
  const serving = serveStdio(() => mcpServer(keeper, version()), { transport });
  await new Promise((resolve) => {
    process.stdin.on("end", resolve);
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
  });
  await serving.close();
  await home.close?.();
}

type OpenHome = Home & { close?(): Promise<void> };

function chosenServer(command: Command, server: URL): OpenHome {
  if (command.args.length > 0 || command.getOptionValue("bot"))
    throw new Error("With --server, the games and the bots are that server's. Name none here.");
  return { address: withSlash(server), isChosen: true };
}

/** It has a page too, so that the model can invite the person at this machine. */
async function ownServer(command: Command): Promise<OpenHome> {
  const games = await loadGames(command.args);
  const serving = await serve({
    games: games.map(hostedGame),
    bots: await offeredBots(command, games, []),
    boards: await boardsOf(games),
    database: ":memory:",
    host: "127.0.0.1",
    port: 0,
    rateLimit: 0,
    lobby: false,
    logLevel: "warn",
  });
  return {
    address: withSlash(new URL(serving.address)),
    isChosen: false,
    close: () => serving.close(),
  };
}

function withSlash({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/?$/, "/");
}
