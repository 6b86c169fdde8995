import type { Command } from "commander";
import { replayScreens } from "../../master/replay.js";
import { printAll } from "../../terminal/messages.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command.args[0]!);
  await printAll(replayScreens(game, record, record.header.seats === 1 ? 0 : "spectator"));
}
