// These tell what kind of player is meant, without loading the code that runs one.
import { quote } from "../../base/phrases.js";
import type { Player } from "../../core/agents/player.js";
import type { Game } from "../../core/game.js";

export const RUN = "run:";

export function isProgram(who: string): boolean {
  return who.startsWith(RUN);
}

export function isModule(who: string): boolean {
  return !isProgram(who) && /\.[cm]?[jt]s$/.test(who);
}

/** Whether it can only be a bot's name, and so would run nobody else's code. */
export function isBotName(who: string): boolean {
  return !isProgram(who) && !isModule(who);
}

export async function botFor(game: Game, name: string, seats: number): Promise<Player> {
  await refuseBareCommand(game, name);
  return (await import("../../bots/named.js")).botNamed(game, name, seats);
}

/** Throws for a name that looks like a command or a path, unless the game has a bot of that name. */
export async function refuseBareCommand(game: Game, name: string): Promise<void> {
  if (!/[\s/\\]|\.[a-z]+$/i.test(name)) return;
  const { botsFor } = await import("../../bots/named.js");
  if ((await botsFor(game, undefined)).includes(name)) return;
  throw new Error(
    `${quote(name)} is no bot, and no module of TypeScript or JavaScript. A program is given as in "${RUN}python3 player.py".`,
  );
}
