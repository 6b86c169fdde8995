import type { Command } from "commander";
import { safeJson } from "../../base/escape.js";
import { check, type CheckSettings } from "../../check/protocol/check.js";
import { checkEachRule } from "../../check/protocol/each-rule.js";
import { program } from "../../check/protocol/program-subject.js";
import { junitReport } from "../../check/reports/junit.js";
import { listGroups, report } from "../../check/reports/text.js";
import type { CheckResult, Failure } from "../../check/result.js";
import { print, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { writeReport } from "../check/files.js";
import { EXIT_BY_VERDICT, type Flags, flagsOf, settingsOf } from "../check/flags.js";
import { moduleChecker } from "../check/module.js";
import { launchOf } from "../game-flags.js";
import { turnwiseCommand } from "../self.js";

export async function run(command: Command): Promise<void> {
  const flags = flagsOf(command);
  const dialogue =
    flags.dialogue === undefined
      ? undefined
      : await (await import("../check/dialogue.js")).dialogueChecker(command, flags.dialogue);
  if (flags.rules)
    return print(dialogue?.groups() ?? listGroups((await launchOf(command).game.trials?.()) ?? {}));
  if (flags.each !== undefined)
    return (await import("../check/class.js")).runClass(command, flags.each, dialogue);

  const start = performance.now();
  const result = await withProgress(
    "Checking",
    dialogue?.one ?? ((onProgress) => checkMaster(command, { ...settingsOf(command), onProgress })),
  );
  const seconds = (performance.now() - start) / 1000;
  const again = result.failure && commandToRepeat(command, result.failure);
  if (flags.json)
    printJson({ ...result, failure: result.failure && { ...result.failure, command: again } });
  else print(report(result, again));
  process.exitCode = EXIT_BY_VERDICT[result.verdict];
  writeReport(flags.junit, () => junitReport(result, seconds, again));
}

async function checkMaster(command: Command, settings: CheckSettings): Promise<CheckResult> {
  const { module, timeout } = command.opts<Flags>();
  const { game } = launchOf(command);
  const checkOnce = (chosen: CheckSettings): Promise<CheckResult> =>
    module === undefined
      ? check(game, program(command.args.slice(1), { timeout }), chosen)
      : moduleChecker(command)(module, chosen);
  if (settings.moves !== undefined) return checkOnce(settings);
  return checkEachRule(checkOnce, settings, (await game.trials?.())?.groups);
}

function commandToRepeat(command: Command, failure: Failure): string {
  const { repeats, options, setup, moves, movers, chance, earlier } = failure;
  if (!repeats) return turnwiseCommand(command.parent!.args);
  const flags = command.opts<Flags>();
  const [game, ...words] = command.args;
  const given = Object.entries({
    "--options": safeJson(options),
    "--setup": setup === undefined ? undefined : safeJson(setup),
    "--moves": safeJson(moves),
    "--movers": movers && safeJson(movers),
    "--chance": chance && safeJson(chance),
    "--earlier": earlier && safeJson(earlier),
    "--timeout": flags.timeout?.toString(),
    "--dialogue": flags.dialogue,
    "--module": flags.module,
    "--export": flags.export,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return turnwiseCommand(["check", game!, ...given, ...(words.length > 0 ? ["--", ...words] : [])]);
}
