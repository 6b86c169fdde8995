import { existsSync } from "node:fs";
import type { Command } from "commander";
import { listOf } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import { CLASSICS } from "../../games/list.js";
import { siteOf } from "../../site/site.js";
import { writeSite } from "../../site/write-site.js";
import { onFile } from "../../terminal/file-errors.js";
import { note, print, warn } from "../../terminal/messages.js";
import { findModules } from "../game-modules.js";
import { loadGame } from "../load-game.js";

export async function run(command: Command): Promise<void> {
  const { out } = command.opts<{ out: string }>();
  if (command.args.length === 0 && existsSync("game.ts"))
    note("No game was named, so game.ts is left out. To have it, name it.");
  const modules = await findModules(command.args.length > 0 ? command.args : CLASSICS);
  const games = await Promise.all(
    modules.map(async (found) => ({ ...found, game: (await loadGame(found.path)).game })),
  );
  const files = await siteOf(games, warn);
  orThrow(onFile("write", out, () => writeSite(files, out)));
  const titles = listOf(
    games.map(({ game }) => game.title),
    "and",
  );
  print(`Wrote a site with ${titles} to ${out}. Put that folder on any static host.`);
}
