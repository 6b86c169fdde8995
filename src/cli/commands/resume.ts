import type { Command } from "commander";
import { runIO } from "../../terminal/console.js";
import { playAtTerminal } from "../../terminal/play.js";
import { SaveFile } from "../../terminal/save-file.js";
import { openSavedMatch } from "../saved-match.js";
import { orComplain } from "../usage.js";

export async function run(command: Command): Promise<void> {
  const { game, file, record, match } = await openSavedMatch(command.args[0]!);
  await runIO(playAtTerminal(game, match, orComplain(SaveFile.resume(file, record))));
}
