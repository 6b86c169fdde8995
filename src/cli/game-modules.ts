import { fileURLToPath } from "node:url";
import type { GameModule } from "../server/boards/bundling.js";
import { isPath, loadGame } from "./load-game.js";
import { findModule } from "./user-game.js";

/** Where these games' code is, for a bundler. None of a user's is run. One that is given twice comes once. */
export async function findModules(names: readonly string[]): Promise<GameModule[]> {
  const found = await Promise.all(
    names.map(async (name): Promise<GameModule> => {
      if (isPath(name)) return findModule(name);
      const module = fileURLToPath((await loadGame(name)).game.module!);
      return { path: name, module };
    }),
  );
  return [...new Map(found.map((each) => [each.module, each])).values()];
}
