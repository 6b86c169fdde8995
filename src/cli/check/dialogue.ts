import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import type { Styled } from "../../base/styled.js";
import type { BuiltSubmission } from "../../check/class/submission.js";
import { checkBySpec, type SpecSettings, rulesOn } from "../../check/dialogue/check-spec.js";
import { type DialogueSpec, readSpec } from "../../check/dialogue/spec.js";
import { listGroups } from "../../check/reports/text.js";
import type { CheckResult } from "../../check/result.js";
import { note, print, warn } from "../../terminal/messages.js";
import { launchOf } from "../game-flags.js";
import { readSource } from "./files.js";
import { type Flags, settingsOf } from "./flags.js";

/** In a submission's folder, its keys take the place of the class's. */
const OWN_DIALOGUE = "dialogue.yaml";
/** One to win and one to lose. */
const GAMES_TO_EXPLAIN = 2;

export interface DialogueChecker {
  readonly groups: () => Styled;
  readonly one: (onProgress: (fraction: number) => void) => Promise<CheckResult>;
  readonly submission: (built: BuiltSubmission) => Promise<CheckResult>;
}

/** Reads the dialogue at once, so that a mistake in it is reported before anything runs. */
export async function dialogueChecker(command: Command, file: string): Promise<DialogueChecker> {
  const { games, timeout, explain, json } = command.opts<Flags>();
  const { game, options } = launchOf(command);
  const settings: SpecSettings = { ...settingsOf(command), games, timeout };
  const source = readSource(file);
  const spec = orThrow(await readSpec(game, [source], options));
  for (const warning of spec.dialogue.warnings) warn(warning);
  const on = rulesOn(spec, settings);

  async function specFor(submission: string): Promise<DialogueSpec> {
    const own = join(submission, OWN_DIALOGUE);
    if (!existsSync(own)) return spec;
    warn(`${submission} is checked by its own ${OWN_DIALOGUE}.`);
    return orThrow(await readSpec(game, [source, readSource(own)], options));
  }

  return {
    groups: () =>
      listGroups({
        groups: spec.groups.map((group) => ({ ...group, optional: !on.includes(group.name) })),
      }),

    one: (onProgress) =>
      checkBySpec(
        spec,
        { command: command.args.slice(1) },
        explain
          ? {
              ...settings,
              games: games ?? GAMES_TO_EXPLAIN,
              onGame: (text) => (json ? note : print)([text, "\n"]),
            }
          : { ...settings, onProgress },
      ),

    async submission({ submission, log, ...invocation }) {
      const own = await specFor(submission);
      if (own !== spec)
        log([`Checked by its own ${OWN_DIALOGUE}.`, ...own.dialogue.warnings].join("\n"));
      const dialogue = { ...own.dialogue, copy: ["**"] };
      return checkBySpec({ ...own, dialogue }, invocation, { ...settings, onGame: log });
    },
  };
}
