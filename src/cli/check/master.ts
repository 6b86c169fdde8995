import { join } from "node:path";
import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { check, type CheckSettings } from "../../check/protocol/check.js";
import { checkEachRule } from "../../check/protocol/each-rule.js";
import { subjectOf } from "../../check/protocol/subjects/program-subject.js";
import { recorded } from "../../check/protocol/subjects/recorded.js";
import { listGroups } from "../../check/reports/text.js";
import { BASICS, groupsOff } from "../../check/rule-groups.js";
import { startMatch } from "../../core/match/match.js";
import { launchOf } from "../game-flags.js";
import type { Checker } from "./checker.js";
import { type Flags, settingsOf } from "./flags.js";
import { moduleChecker } from "./module.js";

/** Wrong settings are the teacher's, so they end the command and are not every submission's result. */
export async function masterChecker(command: Command): Promise<Checker> {
  const { module, timeout, each } = command.opts<Flags>();
  const { game, options } = launchOf(command);
  const chosen = settingsOf(command);
  const trials = (await game.trials?.()) ?? {};
  const off = groupsOff(trials, chosen).map(({ name }) => name);
  if (each !== undefined) orThrow(startMatch(game, options));
  const checkModule = module === undefined ? undefined : moduleChecker(command);
  const testers = Object.keys((checkModule && trials.master?.testers) ?? {});
  const all = [BASICS, ...(trials.groups ?? [])].map(({ name }) => name);

  return {
    groups: () => listGroups(trials),
    syllabus: { on: [...all.filter((name) => !off.includes(name)), ...testers], off, unseen: [] },

    one(confinement, onProgress) {
      const subject = subjectOf({ command: command.args.slice(1), confinement }, timeout);
      const checkOnce = (settings: CheckSettings): ReturnType<typeof check> =>
        checkModule?.(module!, settings, confinement) ?? check(game, subject, settings);
      const settings = { ...chosen, onProgress };
      return chosen.moves ? checkOnce(settings) : checkEachRule(checkOnce, settings, trials.groups);
    },

    submission({ invocation, log }) {
      const { command: words, cwd, confinement } = invocation;
      const subject = recorded(subjectOf(invocation, timeout), log);
      return checkEachRule(
        (settings) =>
          checkModule?.(join(cwd, words[0]!), settings, confinement) ??
          check(game, subject, settings),
        chosen,
        trials.groups,
      );
    },
  };
}
