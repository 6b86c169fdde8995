import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { changesOf } from "../../record/record.js";
import { SaveFile } from "../../terminal/save-file.js";
import { notesOf } from "../notes.js";
import { playSeated, type Seating, seatingToResume } from "../players/seats.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, module, file, record, match } = await openSavedMatch(command);
  const { seating, source } = notesOf(match.header);
  await playSeated(command, {
    game,
    module,
    source,
    match,
    earlier: () => Array.from(changesOf(game, record), ([before]) => before),
    seating: seatingToResume(seating, command.opts<{ seat?: Seating }>().seat),
    openSave: () => orThrow(SaveFile.resume(file, record)),
  });
}
