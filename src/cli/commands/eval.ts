import type { Command } from "commander";
import { evaluate } from "../../arena/eval/evaluate.js";
import { evaluationReport } from "../../arena/eval/report.js";
import { EXIT } from "../../terminal/exit-status.js";
import { print, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { launchOf } from "../game-flags.js";
import {
  contestantOf,
  type PlayerFlags,
  programOf,
  requireSound,
  surroundingsOf,
} from "../players/who.js";

interface Flags extends PlayerFlags {
  bot?: string;
  against?: string;
  games?: number;
  seed?: bigint;
  maxMoves?: number;
  restart?: boolean;
  json?: boolean;
}

export async function run(command: Command): Promise<void> {
  const { bot, against = "random", json, ...flags } = command.opts<Flags>();
  const { games, seed, maxMoves, timeout, restart } = flags;
  const launch = launchOf(command);
  const words = command.args.slice(1);
  if ((bot === undefined) === !words[0])
    throw new Error("Say who plays: either --bot WHO, or a program after --.");

  const around = surroundingsOf(command, launch);
  await Promise.all(
    [bot ?? [], against].flat().map((who) => requireSound(launch.game, who, around)),
  );
  const player = bot === undefined ? programOf(words, around) : contestantOf(bot, around);
  const settings = { options: launch.options, games, seed, maxMoves, timeout, restart, name: bot };
  const scored = await withProgress("Playing", (onProgress) =>
    evaluate(launch.game, player, {
      ...settings,
      against: contestantOf(against, around),
      onProgress,
    }),
  );
  // A module's command is Turnwise's own, so the opponent goes by what was typed.
  const evaluation = { ...scored, against: scored.against && against };
  if (json) printJson(evaluation);
  else print(evaluationReport(evaluation));
  if (evaluation.reason !== undefined) process.exitCode = EXIT.inconclusive;
}
