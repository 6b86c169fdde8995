import { listOf } from "../base/phrases.js";
import { withoutOutdated } from "./capabilities/variants.js";
import { faultInGame } from "./game-shape.js";
import { defineGame, type Game } from "./game.js";

/** The game that is a module's default export. `path` names the module if there is none. */
export function exportedGame(exported: Readonly<Record<string, unknown>>, path: string): Game {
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
  return defineGame(withoutOutdated(value as Game));
}
