import { join } from "node:path";
import { check, type CheckSettings } from "../../check/check.js";
import { runIsolated } from "../../check/isolated.js";
import { DEFAULT_TIMEOUT, program } from "../../check/program-subject.js";
import type { CheckResult } from "../../check/result.js";
import type { Game } from "../../core/game.js";
import { MEBIBYTE, readBytes } from "../../terminal/text-file.js";
import { orComplain } from "../usage.js";

/** What the child is to do. It travels as JSON. */
export interface Job {
  readonly module: string;
  readonly name?: string;
  readonly settings: CheckSettings;
}

export type Report = { readonly result: CheckResult } | { readonly complaint: string };

/** Checks someone's JugMaster in a child process, which can be killed where this one could only hang. */
export async function checkJugModule(
  game: Game,
  job: Job,
  timeout: number = DEFAULT_TIMEOUT,
): Promise<CheckResult> {
  if (game.name !== "jugs")
    throw new Error("--module takes a JugMaster, so it goes with the game jugs.");
  orComplain(readBytes(job.module, 16 * MEBIBYTE));
  const child = (mode: "check" | "serve"): string[] => [
    process.execPath,
    "--max-old-space-size=1024",
    join(import.meta.dirname, "child.js"),
    mode,
    JSON.stringify(job),
  ];

  const { outcome, stderr } = await runIsolated(child("check"), timeout);
  if (outcome.ok) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- child.ts wrote it
    const report = outcome.value as Report;
    if ("complaint" in report) throw new Error(report.complaint);
    const { failure } = report.result;
    return { ...report.result, failure: failure && { ...failure, stderr } };
  }

  // A child that hung or died took its moves with it. On the line protocol, we know each one.
  const result = await check(game, program(child("serve"), { timeout }), job.settings);
  if (result.failure === undefined) {
    const reason = `${outcome.error.message} That did not happen again when it was asked move by move.`;
    return { ...result, verdict: "inconclusive", reason };
  }
  const hint = result.failure.kind === "timeout" ? "Look for an endless loop." : undefined;
  return { ...result, failure: { ...result.failure, hint } };
}
