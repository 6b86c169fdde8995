import type { Command } from "commander";
import { type Match, startMatch } from "../../core/match.js";
import { map, take } from "../../core/sequences.js";
import { playSeries } from "../../master/play-match.js";
import { runIO } from "../../terminal/console.js";
import { choose } from "../../terminal/menu.js";
import { playAtTerminal } from "../../terminal/play.js";
import { SaveFile } from "../../terminal/save-file.js";
import { launchOf } from "../game-flags.js";
import type { Launch } from "../launcher.js";
import { BUILT_IN_NAMES, loadLauncher } from "../registry.js";
import { orComplain } from "../usage.js";

export async function run(command: Command): Promise<void> {
  const {
    seed,
    save,
    force = false,
  } = command.opts<{ seed?: bigint; save?: string; force?: boolean }>();
  const launch = command.args.length > 0 ? launchOf(command) : await fromMenu(command);
  if (launch === undefined) return;

  const { game, options, series } = launch;
  const matches = map(series?.(seed) ?? [options], (each) =>
    orComplain(startMatch(game, each, { seed })),
  );
  if (save === undefined) {
    await runIO(playSeries(map(matches, (match) => playAtTerminal(game, match))));
    return;
  }
  const match: Match = take(matches, 1)[0]!;
  const file = orComplain(SaveFile.create(save, { header: match.header, entries: [] }, force));
  await runIO(playAtTerminal(game, match, file));
}

async function fromMenu(command: Command): Promise<Launch | undefined> {
  const launchers = await Promise.all(BUILT_IN_NAMES.map(loadLauncher));
  const chosen = await runIO(choose(launchers.map((launcher) => ({ ...launcher.game, launcher }))));
  return chosen && launchOf(command, chosen.launcher);
}
