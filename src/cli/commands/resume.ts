import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { runIO } from "../../terminal/console.js";
import { playAtTerminal } from "../../terminal/play.js";
import { SaveFile } from "../../terminal/save-file.js";
import { assistantFor } from "../assistant.js";
import { notesOf } from "../notes.js";
import { openSavedMatch } from "../saved-match.js";
import { seatBots, type Seating } from "../seats.js";

export async function run(command: Command): Promise<void> {
  const { game, file, record, match } = await openSavedMatch(command);
  const seating = { ...notesOf(match.header).seating, ...command.opts<{ seat?: Seating }>().seat };
  const bots = await seatBots(game, match.header.seats, seating);
  const save = orThrow(SaveFile.resume(file, record));
  await runIO(playAtTerminal(game, match, { bots, save, assistant: assistantFor(game) }));
}
