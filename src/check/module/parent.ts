import type { FileSource } from "../../core/capabilities/flags.js";
import type { Game } from "../../core/game.js";
import type { Confinement, Invocation } from "../../programs/invocation.js";
import { DEFAULT_TIMEOUT } from "../../programs/timeouts.js";
import { check, type CheckSettings } from "../protocol/check.js";
import { subjectOf } from "../protocol/subjects/program-subject.js";
import type { CheckResult } from "../result.js";
import { NoSetupLeft } from "../rule-groups.js";
import { runIsolated } from "./isolated.js";

/** What the child is to do. It travels as JSON. */
export interface Job {
  /** The game's name or path, and the file that it was made from. */
  readonly game: string;
  readonly source?: FileSource;
  /** The master's module, and which of its exports it is. */
  readonly module: string;
  readonly name?: string;
  readonly settings: CheckSettings;
}

export type Report =
  | { readonly result: CheckResult }
  | { readonly complaint: string; readonly isForWantOfSetups: boolean };

/**
 * Checks a master in TypeScript in a child process, which can be killed where this one could only
 * hang. `script` is one that calls `runJob`.
 */
export async function checkModule(
  game: Game,
  script: string,
  job: Job,
  timeout: number = DEFAULT_TIMEOUT,
  confinement?: Confinement,
): Promise<CheckResult> {
  function childCommand(mode: "check" | "serve", given: Job): Invocation {
    const node = [process.execPath, "--max-old-space-size=1024"];
    return { command: [...node, script, mode, JSON.stringify(given)], confinement };
  }

  const { outcome, stderr } = await runIsolated(childCommand("check", job), timeout);
  if (outcome.ok) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- child.ts wrote it
    const report = outcome.value as Report;
    if ("complaint" in report)
      throw report.isForWantOfSetups ? new NoSetupLeft() : new Error(report.complaint);
    const { failure } = report.result;
    if (failure === undefined || !failure.repeats || stderr === "") return report.result;
    // What it printed in thousands of other games would only mislead, so this one is played alone.
    const { options, setup, moves, earlier } = failure;
    const alone = await runIsolated(
      childCommand("check", { ...job, settings: { options, setup, moves, earlier } }),
      timeout,
    );
    return { ...report.result, failure: { ...failure, stderr: alone.stderr } };
  }

  // A child that hung or died took its moves with it. On the line protocol, we know each one.
  const result = await check(game, subjectOf(childCommand("serve", job), timeout), job.settings);
  if (result.failure === undefined) {
    const reason = `${outcome.error.message} That did not happen again when it was asked move by move.`;
    return { ...result, verdict: "inconclusive", reason };
  }
  const [unloaded] = /.* could not be loaded: .*/.exec(stderr) ?? [];
  if (unloaded !== undefined)
    return { ...result, failure: { ...result.failure, message: unloaded } };
  const hint = result.failure.kind === "timeout" ? "Look for an endless loop." : undefined;
  return { ...result, failure: { ...result.failure, hint } };
}
