import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { orThrow } from "../base/result.js";
import { exportedGame } from "../core/exported-game.js";
import type { GameModule } from "../server/boards/bundling.js";
import { onFile } from "../terminal/file-errors.js";
import type { LoadedGame } from "./load-game.js";
import { importUserModule } from "./user-module.js";

/** The game that is a module's default export. */
export async function loadUserGame(given: string): Promise<LoadedGame> {
  const { path, module } = findModule(given);
  const exported = await importUserModule(path);
  return { game: exportedGame(exported, path), module, exported: exported.default };
}

/** A module's path as its user would write it, and its real one. A folder stands for its game.ts. */
export function findModule(given: string): GameModule {
  const path = existsSync(given) && statSync(given).isDirectory() ? join(given, "game.ts") : given;
  return { path, module: orThrow(onFile("read", path, () => realpathSync(path))) };
}
