import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import * as z from "zod";
import { check, type CheckSettings } from "../../check/check.js";
import { program } from "../../check/program-subject.js";
import { junitReport } from "../../check/report-junit.js";
import { listGroups, report } from "../../check/report-text.js";
import type { CheckResult, Failure } from "../../check/result.js";
import { safeJson } from "../../core/escape.js";
import type { Game } from "../../core/game.js";
import { present, validate } from "../../core/validate.js";
import { EXIT } from "../../terminal/exit-status.js";
import { onFile } from "../../terminal/file-errors.js";
import { print, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { hasGameOptions, launchOf } from "../game-flags.js";
import { checkJugModule } from "../jug-module/parent.js";
import { turnwiseCommand } from "../self.js";
import { orComplain } from "../usage.js";

interface Flags extends Pick<
  CheckSettings,
  "with" | "without" | "moves" | "steps" | "positions" | "seconds"
> {
  module?: string;
  export?: string;
  rules?: boolean;
  earlier?: unknown;
  seed?: bigint;
  timeout?: number;
  json?: boolean;
  junit?: string;
}

const EXIT_BY_VERDICT = { pass: EXIT.done, fail: EXIT.fault, inconclusive: EXIT.inconclusive };

export async function run(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const { game, options } = launchOf(command);
  if (flags.rules) return print(listGroups((await game.trials?.()) ?? {}));

  const settings = settingsOf(flags, hasGameOptions(command) ? options : undefined);
  const result = await withProgress("Checking", (onProgress) =>
    checkSubject(command, game, { ...settings, onProgress }),
  );
  const again = result.failure && commandToRepeat(command, result.failure);
  if (flags.json)
    printJson({ ...result, failure: result.failure && { ...result.failure, command: again } });
  else print(report(result, again));
  process.exitCode = EXIT_BY_VERDICT[result.verdict];

  const { junit } = flags;
  if (junit !== undefined)
    orComplain(onFile("write", junit, () => writeFileSync(junit, junitReport(result, again))));
}

function settingsOf(flags: Flags, options: unknown): CheckSettings {
  const { without, moves, steps, positions, seconds } = flags;
  if (flags.earlier !== undefined && moves === undefined)
    throw new Error("--earlier goes with --moves.");
  const script = z.array(z.object({ options: present, moves: z.array(z.unknown()) })).optional();
  const earlier = orComplain(validate(script, flags.earlier, "--earlier"));
  return {
    options,
    with: flags.with,
    without,
    moves,
    earlier,
    seed: flags.seed?.toString(),
    steps,
    positions,
    seconds,
  };
}

function checkSubject(command: Command, game: Game, settings: CheckSettings): Promise<CheckResult> {
  const { module, export: name, timeout } = command.opts<Flags>();
  const words = command.args.slice(1);
  if (module !== undefined && words.length > 0)
    throw new Error("Give either --module or a command, and not both.");
  if (module !== undefined) return checkJugModule(game, { module, name, settings }, timeout);
  if (name !== undefined) throw new Error("--export goes with --module.");
  if (words.length === 0) {
    throw new Error(
      `Say what to check, as in: turnwise check ${command.args[0]} -- python3 master.py`,
    );
  }
  return check(game, program(words, { timeout }), settings);
}

function commandToRepeat(command: Command, { repeats, options, moves, earlier }: Failure): string {
  if (!repeats) return turnwiseCommand(command.parent!.args);
  const flags = command.opts<Flags>();
  const [game, ...words] = command.args;
  const given = Object.entries({
    "--options": safeJson(options),
    "--moves": safeJson(moves),
    "--earlier": earlier && safeJson(earlier),
    "--timeout": flags.timeout?.toString(),
    "--module": flags.module,
    "--export": flags.export,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return turnwiseCommand(["check", game!, ...given, ...(words.length > 0 ? ["--", ...words] : [])]);
}
