import { existsSync } from "node:fs";
import { isObject } from "../base/json.js";
import { listOf, quote } from "../base/phrases.js";
import { ok, orThrow, type Result } from "../base/result.js";
import type { FileSource } from "../core/capabilities/flags.js";
import type { Game } from "../core/game.js";
import { BUILT_IN } from "../games/list.js";
import { openTextFile } from "../terminal/text-file.js";

export interface LoadedGame {
  readonly game: Game;
  /** The real path of a user's module. */
  readonly module?: string;
  /** What that module exports, which is the same value for two modules of one game. */
  readonly exported?: unknown;
}

export const BUILT_IN_NAMES: readonly string[] = [...BUILT_IN.keys()];

/** What a command's game may be, for its help. */
export const GAME: string = listOf([...BUILT_IN_NAMES, "a module's path"], "or");

/** A built-in game by its name, or a user's by its path. */
export async function loadGame(given: string): Promise<LoadedGame> {
  const name = given.toLowerCase();
  const entryPoint = await BUILT_IN.get(name)?.();
  const isIt = (value: unknown): value is Game => isObject(value) && value.name === name;
  if (entryPoint !== undefined) return { game: Object.values(entryPoint).find(isIt)! };
  if (isPath(given)) return (await import("./user-game.js")).loadUserGame(given);
  throw new Error(`There is no game ${quote(given)}. Give ${GAME}.`);
}

/** Whether a game is given as a user's module, and not by a built-in game's name. */
export function isPath(given: string): boolean {
  return !BUILT_IN.has(given.toLowerCase()) && (/[/\\.]/.test(given) || existsSync(given));
}

/** The game as this file makes it, if it is one that takes a file. */
export function withFile(game: Game, { path, encoding }: FileSource): Result<Game, string> {
  if (game.file === undefined) return ok(game);
  const file = openTextFile(path, encoding);
  const changed = file.ok ? game.file.load(file.value) : file;
  return changed.ok ? ok({ ...game, ...changed.value }) : changed;
}

/** What another process needs to load a game: its name or its module's path, and any file that it is made from. */
export interface GameSource {
  readonly game: string;
  readonly source?: FileSource;
}

export async function loadSource({ game: name, source }: GameSource): Promise<Game> {
  const { game } = await loadGame(name);
  return source === undefined ? game : orThrow(withFile(game, source));
}

export function isTestFile(name: string): boolean {
  return /\.test\.[cm]?[jt]s$/.test(name);
}
