import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { startMatch } from "../../core/match.js";
import { EXIT } from "../../terminal/exit-status.js";
import { printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { launchOf } from "../game-flags.js";

const EXIT_BY_STATUS = {
  solved: EXIT.done,
  unsolvable: EXIT.fault,
  inconclusive: EXIT.inconclusive,
};

export async function run(command: Command): Promise<void> {
  const { json, seed } = command.opts<{ json?: boolean; seed?: bigint }>();
  const launch = launchOf(command);
  const match = orThrow(startMatch(launch.game, launch.options, { seed }));
  const solution = await withProgress("Solving", (onProgress) => launch.solve(match, onProgress));
  if (json) printJson(solution.json);
  else await printAll(solution.lines);
  process.exitCode = EXIT_BY_STATUS[solution.status];
}
