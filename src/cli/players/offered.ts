import type { Command } from "commander";
import { listOf, quote } from "../../base/phrases.js";
import type { OfferedBot } from "../../server/offered-bots.js";
import type { LoadedGame } from "../load-game.js";
import type { NamedPlayers } from "../values.js";
import { contestantOf, type PlayerFlags, requireSound, surroundingsOf } from "./who.js";

/** What `--bot` adds to these games. `secrets` are the files that the sandbox must hide. */
export async function offeredBots(
  command: Command,
  games: readonly LoadedGame[],
  secrets: readonly string[],
): Promise<OfferedBot[]> {
  const { bot: given = [], timeout } = command.opts<PlayerFlags & { bot?: NamedPlayers }>();
  const offered: OfferedBot[] = [];
  for (const [label, who] of given) {
    const [, only, name = label] = /^([^:]+):(.+)$/.exec(label) ?? [];
    const chosen = games.filter(({ game }) => (only ?? game.name) === game.name);
    if (chosen[0] === undefined) {
      const names = listOf(
        games.map(({ game }) => game.name),
        "and",
      );
      throw new Error(`--bot names the game ${quote(only)}, and the games here are ${names}.`);
    }
    await requireSound(chosen[0].game, who, surroundingsOf(command, chosen[0], secrets));
    for (const loaded of chosen) {
      const player = contestantOf(who, surroundingsOf(command, loaded, secrets));
      offered.push({ game: loaded.game.name, name, player, timeout });
    }
  }
  return offered;
}
