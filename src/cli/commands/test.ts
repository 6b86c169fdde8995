import type { Command } from "commander";
import { lawsReport } from "../../laws/report.js";
import { testGame } from "../../laws/test-game.js";
import { EXIT } from "../../terminal/exit-status.js";
import { print, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { hasGameOptions, launchOf } from "../game-flags.js";
import { isTestFile } from "../load-game.js";

export async function run(command: Command): Promise<void> {
  // `node:test` runs and reports a file's tests once it is loaded, which Node 20 cannot do for TypeScript.
  const path = command.args[0]!;
  if (isTestFile(path))
    return void (await (await import("../user-module.js")).importUserModule(path));

  const { seed, matches, maxMoves, json } = command.opts<{
    seed?: bigint;
    matches?: number;
    maxMoves?: number;
    json?: boolean;
  }>();
  const { game, options } = launchOf(command);
  const settings = {
    options: hasGameOptions(command) ? options : undefined,
    seed,
    matches,
    maxMoves,
  };
  const result = await withProgress("Testing", (onProgress) =>
    testGame(game, { ...settings, onProgress }),
  );
  if (json) printJson(result);
  else print(lawsReport(result));
  process.exitCode = result.verdict === "pass" ? EXIT.done : EXIT.fault;
}
