import { cpSync } from "node:fs";
import { join, parse } from "node:path";
import { listOf } from "../../base/phrases.js";
import { messageOf } from "../../base/result.js";
import type { Styled } from "../../base/styled.js";
import type { Entry } from "../../programs/archives/entries.js";
import { Unsafe, writeEntries } from "../../programs/archives/unpack.js";
import { findOnPath } from "../../programs/confinement/toolchains.js";
import type { Confinement, Invocation } from "../../programs/invocation.js";
import { build } from "../../programs/runners/build.js";
import { LAST_RESORT } from "../../programs/runners/guess.js";
import {
  type Candidate,
  candidatesIn,
  type Commands,
  type Runner,
} from "../../programs/runners/runner.js";
import { withScratch } from "../../programs/scratch.js";
import type { CheckResult, RuleResult, Verdict } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { place } from "./downloads/place.js";
import type { Student, Submission } from "./downloads/submission.js";

const BUILD_SECONDS = 120;
const MOST_PROGRAMS = 4;

export type SubmissionStatus = Verdict | "did-not-build" | "no-runner" | "refused";

/** How one submission fared. */
export interface Checked extends Partial<Omit<CheckResult, "verdict">>, Student {
  readonly submission: string;
  readonly status: SubmissionStatus;
  readonly verdict: Verdict;
  /** Why it is not a pass, in a sentence. */
  readonly message?: string;
  /** The pattern of the runner that took it. */
  readonly runner?: string;
  /** The file that a built-in runner took for the program. */
  readonly program?: string;
  /** What the build printed, if it failed. */
  readonly buildOutput?: string;
  readonly rules: readonly RuleResult[];
  /** Why the teacher should look at it, in sentences. */
  readonly review: readonly string[];
}

/** Where a check says what is no part of its result. */
interface Notes {
  /** Adds to the submission's transcript. */
  readonly log: (text: Styled) => void;
  /** Asks the teacher to look at the submission. */
  readonly flag: (why: string) => void;
}

/** A submission that has been copied and built. */
export interface BuiltSubmission extends Notes {
  readonly submission: Submission;
  readonly invocation: Invocation & { readonly cwd: string };
}

/** How every submission of a class is built and checked. */
export interface Assignment {
  readonly game: string;
  readonly runners: readonly Runner[];
  /** The teacher's files, which join each submission. */
  readonly included: readonly Entry[];
  readonly confinement?: Confinement;
  check(built: BuiltSubmission): Promise<CheckResult>;
}

type Tried = Omit<Checked, "submission">;

/** Copies, builds and checks one submission. It never throws: any error becomes the result. */
export async function checkSubmission(
  submission: Submission,
  assignment: Assignment,
  log: Notes["log"],
): Promise<Checked> {
  const { runners, included, confinement } = assignment;
  const doubts: string[] = [];
  const outcome = await withScratch(async (folder) => {
    const words = runners.flatMap((runner) => runner.words);
    const onDoubt = (doubt: string): void => void doubts.push(doubt);
    await place(submission, folder, { included, words, trustsLinks: !confinement, onDoubt });
    return checkLikeliest(submission, folder, assignment, log);
  }).catch(outcomeOfError);
  return {
    submission: submission.label,
    ...submission.student,
    ...outcome,
    review: [...doubts, ...outcome.review],
  };
}

/** Tries each program that a submission may have, until one plays the game. If none does, the first counts. */
async function checkLikeliest(
  submission: Submission,
  folder: string,
  assignment: Assignment,
  log: Notes["log"],
): Promise<Tried> {
  const { tries, files } = triesIn(folder, assignment);
  const outcomes: Tried[] = [];
  for (const { root, candidate } of tries) {
    const outcome = await withScratch(async (cwd) => {
      await writeEntries(assignment.included, cwd);
      cpSync(join(folder, root), cwd, { recursive: true, verbatimSymlinks: true, force: false });
      return checkCandidate(submission, cwd, candidate, assignment, log);
    }).catch(outcomeOfError);
    const program = candidate.guess && join(root, candidate.guess.file);
    outcomes.push({ ...outcome, runner: candidate.match, program });
    if (playsTheGame(outcome)) break;
  }
  const chosen = outcomes.find(playsTheGame) ?? outcomes[0];
  if (chosen === undefined) {
    const patterns = listOf([...new Set(assignment.runners.map(({ match }) => match!))], "or");
    return unchecked("no-runner", `No runner takes its files: they look for ${patterns}.`);
  }
  const others = files.filter((file) => file !== chosen.program);
  if (others.length === 0 || (chosen.status === "pass" && chosen.program === files[0]))
    return chosen;
  const doubt = `${chosen.program} was taken for the program, and not ${listOf(others, "or")}.`;
  return { ...chosen, review: [doubt, ...chosen.review] };
}

/** A program in a subfolder is tried from the top, and then from there, where its data may be. */
function triesIn(
  folder: string,
  { runners, game, included }: Assignment,
): { tries: { root: string; candidate: Candidate }[]; files: string[] } {
  const paths = included.map(({ path }) => path);
  const all = candidatesIn(folder, runners, game, paths);
  const likely = all.filter(({ guess }, index) => index === 0 || guess!.rank < LAST_RESORT);
  const tries = likely.slice(0, MOST_PROGRAMS).flatMap((candidate) => {
    const { dir: root, base } = parse(candidate.guess?.file ?? "");
    const there =
      root === ""
        ? []
        : candidatesIn(join(folder, root), runners, game).filter(
            ({ guess }) => guess!.file === base,
          );
    return [{ root: ".", candidate }, ...there.map((each) => ({ root, candidate: each }))];
  });
  return { tries, files: likely.flatMap(({ guess }) => guess?.file ?? []) };
}

async function checkCandidate(
  submission: Submission,
  cwd: string,
  candidate: Candidate,
  assignment: Assignment,
  log: Notes["log"],
): Promise<Tried> {
  const failed = await buildIn(cwd, candidate, assignment.confinement, log);
  if (failed !== undefined) return failed;
  log(`$ ${candidate.run.join(" ")}`);
  const review: string[] = [];
  const flag = (why: string): void => void review.push(why);
  const invocation = {
    command: candidate.run,
    cwd,
    confinement: assignment.confinement?.showing(cwd),
  };
  const outcome = await assignment.check({ submission, invocation, log, flag }).then(
    (result) => ({
      status: result.verdict,
      message: result.failure?.message ?? result.reason,
      ...result,
    }),
    outcomeOfError,
  );
  return { ...outcome, review };
}

/** Whether it got far enough for a rule to hold or for a reply to be wrong. */
function playsTheGame({ rules, failure }: Tried): boolean {
  return (
    failure?.kind === "wrong" ||
    rules.some(({ name, status }) => name === BASICS.name && status === "held")
  );
}

function outcomeOfError(thrown: unknown): Tried {
  return unchecked(thrown instanceof Unsafe ? "refused" : "inconclusive", messageOf(thrown));
}

/** Gives nothing if the program is ready to run. */
async function buildIn(
  cwd: string,
  { build: command, run }: Commands,
  confinement: Confinement | undefined,
  log: Notes["log"],
): Promise<Tried | undefined> {
  // A missing compiler or interpreter is not the submission's fault. A path is the submission's own.
  const missing = [command?.[0], run[0]].find(
    (program) => program && !program.includes("/") && !(confinement?.has ?? findOnPath)(program),
  );
  if (missing !== undefined)
    return unchecked("inconclusive", `${missing} could not be started: it is not on the PATH.`);
  if (command === undefined) return undefined;

  const { fault, hasStarted, output } = await build({ command, cwd, confinement }, BUILD_SECONDS);
  log([`$ ${command.join(" ")}\n`, output]);
  if (fault === undefined) return undefined;
  const failed = unchecked(
    hasStarted ? "did-not-build" : "inconclusive",
    `${command[0]} ${fault}.`,
  );
  return { ...failed, buildOutput: output };
}

function unchecked(status: SubmissionStatus, message: string): Tried {
  const verdict = status === "did-not-build" ? "fail" : "inconclusive";
  return { status, verdict, message, rules: [], review: [] };
}
