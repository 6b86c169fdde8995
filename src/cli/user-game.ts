import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { listOf } from "../base/phrases.js";
import { orThrow } from "../base/result.js";
import { faultInGame } from "../core/game-shape.js";
import { defineGame, type Game } from "../core/game.js";
import { withoutOutdated } from "../core/variants.js";
import { onFile } from "../terminal/file-errors.js";
import type { LoadedGame } from "./load-game.js";
import { importUserModule } from "./user-module.js";

/** The game that is a module's default export. A folder stands for its game.ts. */
export async function loadUserGame(given: string): Promise<LoadedGame> {
  const path = existsSync(given) && statSync(given).isDirectory() ? join(given, "game.ts") : given;
  const module = orThrow(onFile("read", path, () => realpathSync(path)));
  const exported = await importUserModule(path);
  // CommonJS has no default export but the module itself.
  const value = exported.default ?? ("decide" in exported ? { ...exported } : undefined);
  if (value === undefined) {
    const names = listOf(Object.keys(exported), "and");
    throw new Error(
      `${path} has no default export${names && `, only ${names}`}. End it with: export default game`,
    );
  }
  const fault = faultInGame(value);
  if (fault !== undefined) throw new Error(`The default export of ${path} is no game. ${fault}`);

  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- here a user's types are erased
  const game: Game = defineGame(withoutOutdated(value as Game));
  return { game, module, exported: value };
}
