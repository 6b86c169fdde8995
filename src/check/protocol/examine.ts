import { count, grouped } from "../../base/phrases.js";
import { type Seed, seededRandom } from "../../base/random.js";
import { fieldsOf } from "../../base/schema/shape.js";
import { shapeOf } from "../../core/options.js";
import { fairStopwatch } from "../../programs/stopwatch.js";
import type { Coverage } from "../result.js";
import { type Diagnosis, diagnose, showAgain } from "./diagnose.js";
import { withExaminer } from "./examiner.js";
import { explore } from "./exploring/explore.js";
import { setupsFor } from "./exploring/setups.js";
import type { Oracle } from "./oracle.js";
import type { Subject } from "./subjects/subject.js";

/** The settings of a check, with their defaults filled in. */
export interface Effort {
  readonly options?: unknown;
  readonly seed: Seed;
  readonly steps: number;
  readonly positions: number;
  readonly seconds: number;
  readonly onProgress?: (fraction: number) => void;
}

/** What was tried on a subject, and what came of it. */
export interface Examination {
  readonly games: number;
  readonly steps: number;
  readonly coverage: Coverage;
  readonly untouched: readonly { readonly name: string }[];
  /** Whether every answer was right, so that a fault can only lie in how the subject stops. */
  readonly isExplored?: boolean;
  readonly diagnosis?: Diagnosis;
  readonly reason?: string;
}

/** Explores a subject, and shrinks the first fault that it finds. */
export async function examine(
  oracle: Oracle,
  subject: Subject,
  effort: Effort,
  sendsAhead: boolean = true,
): Promise<Examination> {
  const { options, steps, positions, seconds, onProgress } = effort;
  const random = seededRandom(effort.seed);
  const setups = setupsFor(oracle, options, random);
  const elapsed = fairStopwatch();
  let ranOut = false;
  const isLate = (): boolean => (ranOut ||= elapsed() > seconds * 1000);

  const { value, stderr } = await withExaminer(
    oracle,
    subject,
    async (examiner) => {
      const isOver = (): boolean => (onProgress?.(examiner.steps / steps), isLate());
      const budget = { steps, positions, isLate: isOver };
      const explored = await explore(oracle, examiner, setups, budget, random);
      const atTheEnd = explored.finding ? undefined : await examiner.finish(false);
      return { ...explored, examiner, atTheEnd };
    },
    sendsAhead ? { isLate } : undefined,
  );

  const { examiner, finding, atTheEnd } = value;
  const { judged, untouched } = examiner;
  const hasOptions = fieldsOf(shapeOf(oracle.game.options)).size > 0;
  const coverage = {
    ...value.coverage,
    refusals: Object.fromEntries(judged.refusals),
    ...(hasOptions &&
      options === undefined &&
      oracle.trials.setups === undefined && { defaultsOnly: true }),
  };
  const run = { games: judged.games, steps: judged.steps, untouched, coverage };
  const found = finding ?? atTheEnd;
  if (found === undefined) {
    const isUnplayed = run.steps === run.games && examiner.at?.expected.type === "step";
    if (!ranOut)
      return isUnplayed ? { ...run, reason: "These settings let no move be played." } : run;
    const made = `${count(run.steps, "request")} of ${grouped(steps)}`;
    return {
      ...run,
      reason: `No fault was found, but ${seconds} s ran out after ${made}. Allow more seconds, or fewer steps.`,
    };
  }

  // What a program does at the end of its input seldom depends on the game before it.
  const bare = atTheEnd && (await showAgain({ oracle, subject }, setups.listed[0]!, [], false));
  const keepsSetup = options !== undefined;
  const context = { oracle, subject, positions, keepsSetup, onStep: () => onProgress?.(1) };
  const seen = { ...found, stderr, earlier: [], repeats: false, isShortest: false };
  const diagnosis = bare ?? (await diagnose(context, seen, examiner.history()));
  // A correct program may lose what is sent ahead, as one does that opens a new reader for each line.
  if (examiner.hasSentAhead && !diagnosis.repeats) return examine(oracle, subject, effort, false);
  return { ...run, isExplored: bare !== undefined && !ranOut, diagnosis };
}
