import type { Command } from "commander";
import { evaluate } from "../../arena/evaluate.js";
import { evaluationReport } from "../../arena/report.js";
import { EXIT } from "../../terminal/exit-status.js";
import { print, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { launchOf } from "../game-flags.js";

interface Flags {
  bot?: string;
  against?: string;
  games?: number;
  seed?: bigint;
  maxMoves?: number;
  timeout?: number;
  json?: boolean;
}

export async function run(command: Command): Promise<void> {
  const { bot, against, games, seed, maxMoves, timeout, json } = command.opts<Flags>();
  const { game, options } = launchOf(command);
  const words = command.args.slice(1);
  if ((bot === undefined) === !words[0])
    throw new Error("Say who plays: either --bot NAME, or a program after --.");

  const evaluation = await withProgress("Playing", (onProgress) =>
    evaluate(game, bot ?? words, { options, against, games, seed, maxMoves, timeout, onProgress }),
  );
  if (json) printJson(evaluation);
  else print(evaluationReport(evaluation));
  if (evaluation.reason !== undefined) process.exitCode = EXIT.inconclusive;
}
