import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { map, take } from "../../base/sequences.js";
import { startMatch } from "../../core/match/match.js";
import { playSeries } from "../../master/play-match.js";
import { whyUnstorable } from "../../record/stored.js";
import { runIO } from "../../terminal/console.js";
import { choose } from "../../terminal/menu.js";
import { playAtTerminal } from "../../terminal/play.js";
import { SaveFile } from "../../terminal/save-file.js";
import { assistantFor } from "../assistant.js";
import { type Launch, launchOf } from "../game-flags.js";
import { BUILT_IN_NAMES, loadGame } from "../load-game.js";
import { withNotes } from "../notes.js";
import { playSeated, type Seating, seatingToSave } from "../players/seats.js";

interface Flags {
  seed?: bigint;
  seat?: Seating;
  save?: string;
  force?: boolean;
}

export async function run(command: Command): Promise<void> {
  const { seed, seat, save, force = false } = command.opts<Flags>();
  const launch = command.args.length > 0 ? launchOf(command) : await fromMenu(command);
  if (launch === undefined) return;

  const { game, options, module, source } = launch;
  const assistant = assistantFor(game);
  const matches = map(game.series?.(options, seed) ?? [options], (each) =>
    orThrow(startMatch(game, each, { seed })),
  );
  if (save === undefined && seat === undefined) {
    await runIO(playSeries(map(matches, (match) => playAtTerminal(game, match, { assistant }))));
    return;
  }

  const match = take(matches, 1)[0]!;
  function openSave(): SaveFile | undefined {
    if (save === undefined) return undefined;
    const fault = whyUnstorable(game, match);
    if (fault) throw new Error(fault);
    const header = withNotes(match.header, {
      module,
      source,
      seating: seat && seatingToSave(seat),
    });
    return orThrow(SaveFile.create(save, { header, entries: [] }, force));
  }
  await playSeated(command, { ...launch, match, seating: seat ?? {}, openSave });
}

async function fromMenu(command: Command): Promise<Launch | undefined> {
  const games = await Promise.all(BUILT_IN_NAMES.map(async (name) => (await loadGame(name)).game));
  const game = await runIO(choose(games));
  return game && launchOf(command, { game });
}
