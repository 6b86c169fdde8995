import { isObject } from "../base/json.js";
import { faultInGame } from "../core/game-shape.js";
import type { Game } from "../core/game.js";

/** Imports a module, and finds the game of this name among its exports. */
export async function gameIn(module: string, name: string): Promise<Game> {
  const exported: unknown = await import(module);
  const isIt = (value: unknown): value is Game =>
    isObject(value) && value.name === name && faultInGame(value) === undefined;
  const game = Object.values(exported ?? {}).find(isIt);
  if (game === undefined) throw new TypeError(`${module} exports no game called ${name}.`);
  return game;
}
