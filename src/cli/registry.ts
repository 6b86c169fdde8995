import { listOf, quote } from "../core/phrases.js";
import type { Launcher } from "./launcher.js";

const BUILT_IN: ReadonlyMap<string, () => Promise<{ launcher: Launcher }>> = new Map([
  ["jugs", () => import("./games/jugs.js")],
  ["hangman", () => import("./games/hangman.js")],
  ["mastermind", () => import("./games/mastermind.js")],
]);

export const BUILT_IN_NAMES: readonly string[] = [...BUILT_IN.keys()];

export async function loadLauncher(name: string): Promise<Launcher> {
  const load = BUILT_IN.get(name.toLowerCase());
  if (load !== undefined) return (await load()).launcher;
  throw new Error(
    `There is no game ${quote(name)}. The games are ${listOf(BUILT_IN_NAMES, "and")}.`,
  );
}
