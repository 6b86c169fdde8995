import { getHeapStatistics } from "node:v8";
import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { MEBIBYTE } from "../../base/units.js";
import { startMatch } from "../../core/match/match.js";
import { readOptions } from "../../core/options.js";
import { EXIT } from "../../terminal/exit-status.js";
import { printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { checkWritable, writeTextFile } from "../../terminal/text-file.js";
import { launchOf, solverFlagsOf, solverOf } from "../game-flags.js";

const EXIT_BY_STATUS = {
  solved: EXIT.done,
  unsolvable: EXIT.fault,
  inconclusive: EXIT.inconclusive,
};

export async function run(command: Command): Promise<void> {
  const { json, seed } = command.opts<{ json?: boolean; seed?: bigint }>();
  const { game, options } = launchOf(command);
  const solver = await solverOf(game);
  const request = {
    match: orThrow(startMatch(game, options, { seed })),
    options: orThrow(readOptions(game.options, options)),
    flags: solverFlagsOf(command, solver),
    heapMegabytes: getHeapStatistics().heap_size_limit / MEBIBYTE,
    writerTo,
  };
  const solution = await withProgress("Solving", (onProgress) =>
    solver.solve({ ...request, onProgress }),
  );
  if (!Object.hasOwn(EXIT_BY_STATUS, solution?.status))
    throw new TypeError(
      'solve must give { status, json, lines }, with a status of "solved", "unsolvable" or "inconclusive".',
    );
  if (json) printJson(solution.json);
  else await printAll(solution.lines);
  process.exitCode = EXIT_BY_STATUS[solution.status];
}

function writerTo(path: string): (text: string) => void {
  orThrow(checkWritable(path));
  return (text) => orThrow(writeTextFile(path, text));
}
