import { existsSync } from "node:fs";
import { listOf, quote } from "../base/phrases.js";
import type { Launcher } from "./launcher.js";

const BUILT_IN: ReadonlyMap<string, () => Promise<{ launcher: Launcher }>> = new Map([
  ["jugs", () => import("./games/jugs.js")],
  ["hangman", () => import("./games/hangman.js")],
  ["mastermind", () => import("./games/mastermind.js")],
]);

export const BUILT_IN_NAMES: readonly string[] = [...BUILT_IN.keys()];

/** What a command's game may be, for its help. */
export const GAME: string = listOf([...BUILT_IN_NAMES, "a module's path"], "or");

/** A built-in game by its name, or a user's by its path. */
export async function loadLauncher(name: string): Promise<Launcher> {
  const load = BUILT_IN.get(name.toLowerCase());
  if (load !== undefined) return (await load()).launcher;
  if (/[/\\.]/.test(name) || existsSync(name))
    return (await import("./user-game.js")).loadUserGame(name);
  throw new Error(`There is no game ${quote(name)}. Give ${GAME}.`);
}

export function isTestFile(name: string): boolean {
  return /\.test\.[cm]?[jt]s$/.test(name);
}
