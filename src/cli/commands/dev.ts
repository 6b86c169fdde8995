import { existsSync } from "node:fs";
import type { Command } from "commander";
import { flatten, styled } from "../../base/styled.js";
import { serveDev } from "../../dev/dev-server.js";
import { note, warn } from "../../terminal/messages.js";
import { findModules } from "../game-modules.js";
import { BUILT_IN_NAMES } from "../load-game.js";
import { serveUntilStopped } from "../serving.js";

export async function run(command: Command): Promise<void> {
  const usual = existsSync("game.ts") ? ["game.ts"] : BUILT_IN_NAMES;
  const modules = await findModules(command.args.length > 0 ? command.args : usual);
  const serving = await serveDev(modules, command.opts<{ port?: number }>().port, {
    onReload: () => note("Reloaded."),
    onError: (message) => note([styled("red", "error:"), " ", message]),
    onWarning: warn,
    // The page has the whole report.
    onLaws: (report) => note(flatten(report).split("\n", 1)[0]!),
  });
  await serveUntilStopped(serving);
}
