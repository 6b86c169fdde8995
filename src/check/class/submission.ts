import { cpSync, existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { listOf } from "../../base/phrases.js";
import { messageOf } from "../../base/result.js";
import type { Styled } from "../../base/styled.js";
import { build } from "../../programs/build.js";
import type { Invocation } from "../../programs/invocation.js";
import { type Runner, runnerFor } from "../../programs/runners.js";
import { makeWritable, withScratch } from "../../programs/scratch.js";
import type { CheckResult, RuleResult, Verdict } from "../result.js";

const BUILD_SECONDS = 120;

export type SubmissionStatus = Verdict | "did-not-build" | "no-runner";

/** How one submission fared. */
export interface Marked extends Partial<Omit<CheckResult, "verdict">> {
  readonly submission: string;
  readonly status: SubmissionStatus;
  readonly verdict: Verdict;
  /** Why it is not a pass, in a sentence. */
  readonly message?: string;
  /** The pattern of the runner that took it. */
  readonly runner?: string;
  /** What the build printed, if it failed. */
  readonly buildOutput?: string;
  readonly rules: readonly RuleResult[];
}

/** A submission that has been copied and built. Whatever is logged goes into its transcript. */
export interface BuiltSubmission extends Required<Invocation> {
  readonly submission: string;
  readonly log: (text: Styled) => void;
}

export interface Marking {
  readonly game: string;
  readonly runners: readonly Runner[];
  check(built: BuiltSubmission): Promise<CheckResult>;
}

/** Copies, builds and checks one submission. It never throws: any error becomes the result. */
export async function mark(
  submission: string,
  marking: Marking,
  log: BuiltSubmission["log"],
): Promise<Marked> {
  const unchecked = (status: SubmissionStatus, message: string): Marked => ({
    submission,
    status,
    verdict: status === "did-not-build" ? "fail" : "inconclusive",
    message,
    rules: [],
  });
  try {
    return await withScratch(async (cwd) => {
      copy(submission, cwd);
      const runner = runnerFor(marking.runners, cwd, marking.game);
      if (runner === undefined) {
        const patterns = new Set(marking.runners.map(({ match }) => match!));
        return unchecked(
          "no-runner",
          `No runner takes its files: they look for ${listOf([...patterns], "or")}.`,
        );
      }
      if (runner.build !== undefined) {
        const { fault, hasStarted, output } = await build(
          { command: runner.build, cwd },
          BUILD_SECONDS,
        );
        log([`$ ${runner.build.join(" ")}\n`, output]);
        if (fault !== undefined) {
          const failed = unchecked(
            hasStarted ? "did-not-build" : "inconclusive",
            `${runner.build[0]} ${fault}.`,
          );
          return { ...failed, runner: runner.match, buildOutput: output };
        }
      }
      const [program = ""] = runner.run;
      // Like a missing compiler, a missing interpreter is not the submission's fault.
      if (!isInstalled(program)) {
        const message = `${program} could not be started: it is not on the PATH.`;
        return { ...unchecked("inconclusive", message), runner: runner.match };
      }
      log(`$ ${runner.run.join(" ")}`);
      const result = await marking.check({ submission, command: runner.run, cwd, log });
      const message = result.failure?.message ?? result.reason;
      return { submission, status: result.verdict, message, runner: runner.match, ...result };
    });
  } catch (thrown) {
    return unchecked("inconclusive", messageOf(thrown));
  }
}

/** A program given by its path belongs to the submission, so only a bare name is looked up. */
function isInstalled(program: string): boolean {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return program.includes("/") || folders.some((folder) => existsSync(join(folder, program)));
}

/** A submission is a folder, or a single file. */
function copy(submission: string, folder: string): void {
  const source = realpathSync(submission);
  cpSync(source, statSync(source).isDirectory() ? folder : join(folder, basename(submission)), {
    recursive: true,
    verbatimSymlinks: true,
    // A pipe or a socket cannot be copied, and a repository's history is of no use.
    filter(path) {
      const entry = lstatSync(path);
      return basename(path) !== ".git" && !entry.isFIFO() && !entry.isSocket();
    },
  });
  makeWritable(folder);
}
