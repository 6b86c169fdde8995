import { join } from "node:path";
import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { checkClass } from "../../check/class/check-class.js";
import { classCsv, classJunit } from "../../check/class/report-files.js";
import { classReport } from "../../check/class/report-text.js";
import type { Marking } from "../../check/class/submission.js";
import { check } from "../../check/protocol/check.js";
import { checkEachRule } from "../../check/protocol/each-rule.js";
import { program } from "../../check/protocol/program-subject.js";
import { recorded } from "../../check/protocol/recorded.js";
import { groupsOff } from "../../check/rule-groups.js";
import { startMatch } from "../../core/match.js";
import { parseRunners, type Runner } from "../../programs/runners.js";
import { print, printJson, warn } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { launchOf } from "../game-flags.js";
import type { DialogueChecker } from "./dialogue.js";
import { readSource, writeReport } from "./files.js";
import { EXIT_BY_VERDICT, type Flags, settingsOf } from "./flags.js";
import { moduleChecker } from "./module.js";

const TRANSCRIPTS = "turnwise-transcripts";

export async function runClass(
  command: Command,
  pattern: string,
  dialogue?: DialogueChecker,
): Promise<void> {
  const { jobs, json, junit, csv, transcripts = TRANSCRIPTS } = command.opts<Flags>();
  const marking: Marking = {
    game: launchOf(command).game.name,
    runners: runnersOf(command),
    check: dialogue?.submission ?? (await masterChecker(command)),
  };
  const times = new Map<string, number>();
  const onTimed = (submission: string, seconds: number): void =>
    void times.set(submission, seconds);
  const result = await withProgress("Checking", (onProgress) =>
    checkClass(pattern, { ...marking, transcripts, jobs, onProgress, onTimed, onWarning: warn }),
  );
  if (json) printJson(result);
  else print(classReport(result.submissions, transcripts));
  process.exitCode = EXIT_BY_VERDICT[result.verdict];
  writeReport(csv, () => classCsv(result));
  writeReport(junit, () => classJunit(result, times));
}

function runnersOf(command: Command): readonly Runner[] {
  const { module, runners: file } = command.opts<Flags>();
  if (module !== undefined) return [{ match: module, run: ["{file}"] }];
  if (file === undefined) return [{ run: command.args.slice(1) }];
  const { runners, warnings } = orThrow(parseRunners(readSource(file)));
  for (const warning of warnings) warn(warning);
  return runners;
}

/** Wrong settings are the teacher's, so they end the command and are not every submission's result. */
async function masterChecker(command: Command): Promise<Marking["check"]> {
  const { module, timeout } = command.opts<Flags>();
  const { game, options } = launchOf(command);
  const chosen = settingsOf(command);
  const trials = (await game.trials?.()) ?? {};
  groupsOff(trials, chosen);
  orThrow(startMatch(game, options));
  const checkModule = module === undefined ? undefined : moduleChecker(command);

  return ({ command: words, cwd, log }) => {
    const subject = recorded(program(words, { cwd, timeout }), log);
    return checkEachRule(
      (settings) => checkModule?.(join(cwd, words[0]!), settings) ?? check(game, subject, settings),
      chosen,
      trials.groups,
    );
  };
}
