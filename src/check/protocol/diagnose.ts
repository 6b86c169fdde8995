import { shorterLists, shrink } from "../../base/shrink.js";
import { fairStopwatch } from "../../programs/stopwatch.js";
import { type Examiner, type Finding, withExaminer } from "./examiner.js";
import { search } from "./exploring/search.js";
import { groupsIn, type Line, type Oracle, pathTo } from "./oracle.js";
import { smallerLines } from "./smaller-lines.js";
import type { Subject } from "./subjects/subject.js";

const SHRINKING_MS = 5000;

/** A finding, as small as it could be made. */
export interface Diagnosis extends Finding {
  readonly stderr: string;
  /** The games that must be played before it, where it does not show alone. */
  readonly earlier: readonly Line[];
  /** Whether a fresh subject shows it again. */
  readonly repeats: boolean;
  /** Whether every shorter game from its setup was tried, and was right. */
  readonly isShortest: boolean;
}

export interface DiagnosisContext {
  readonly oracle: Oracle;
  readonly subject: Subject;
  /** The user chose the options, so only the moves may shrink. */
  readonly keepsSetup: boolean;
  readonly positions: number;
  readonly onStep: () => void;
}

/** Plays a line, after any earlier ones, on a fresh subject. */
export async function showAgain(
  { oracle, subject }: Pick<DiagnosisContext, "oracle" | "subject">,
  line: Line,
  earlier: readonly Line[] = [],
  inAHurry: boolean = true,
): Promise<Diagnosis | undefined> {
  const { value, stderr } = await withExaminer(oracle, subject, async (examiner) => {
    let finding: Finding | undefined;
    for (const game of [...earlier, line]) finding ??= await examiner.playAfresh(game);
    if (finding?.actual.type !== "trouble") {
      // What looks like a wrong answer may be a second answer to the request before.
      const surplus = await examiner.finish(inAHurry || finding !== undefined);
      const isSecondAnswer =
        surplus?.actual.type === "trouble" && surplus.actual.text?.startsWith("{");
      finding = isSecondAnswer ? surplus : (finding ?? surplus);
    }
    return finding && { ...finding, earlier: earlier.slice(0, examiner.judged.games - 1) };
  });
  return value && { ...value, stderr, repeats: true, isShortest: value.line.length === 0 };
}

/** Shows a finding again, after as few of the games that came before it as will do. */
async function confirm(
  context: DiagnosisContext,
  line: Line,
  history: readonly Line[],
): Promise<Diagnosis | undefined> {
  const last = history.at(-1);
  // An extra answer that arrives late shows in this game, but is the previous game's fault.
  let confirmed = (await showAgain(context, line)) ?? (last && (await showAgain(context, last)));
  for (let games = 1; confirmed === undefined && games < 8 * history.length; games *= 8) {
    context.onStep();
    confirmed = await showAgain(context, line, history.slice(-games));
  }
  return confirmed;
}

/** Confirms a finding on a fresh subject, and shrinks it. `history` has the games before it. */
export async function diagnose(
  context: DiagnosisContext,
  found: Diagnosis,
  history: readonly Line[],
): Promise<Diagnosis> {
  const isFirstWord =
    history.length === 0 && found.line.length === 0 && found.actual.type === "trouble";
  if (isFirstWord) return { ...found, repeats: true, isShortest: true };
  const confirmed = await confirm(context, found.line, history);
  if (confirmed === undefined) return found;

  // A smaller game must not bring in other rules, or the report could blame the wrong one.
  const involved = [confirmed.line, ...confirmed.earlier].flatMap((line) =>
    groupsIn(context.oracle, line),
  );
  const off = context.oracle.trials.groups?.filter((group) => !involved.includes(group)) ?? [];
  const elapsed = fairStopwatch();
  const isLate = (): boolean => (context.onStep(), elapsed() > SHRINKING_MS);
  const narrow: Shrinking = { ...context, oracle: { ...context.oracle, off }, isLate };

  if (confirmed.earlier.length > 0) return shrinkBoth(narrow, confirmed);
  const shrunk = await shrinkAlone(narrow, confirmed);
  return shrunk.isShortest ? shrunk : seekShorter({ ...context, isLate }, shrunk);
}

interface Shrinking extends DiagnosisContext {
  readonly isLate: () => boolean;
}

async function shrinkAlone(context: Shrinking, confirmed: Diagnosis): Promise<Diagnosis> {
  const smaller = ({ line }: Finding): Iterable<Line> =>
    smallerLines(context.oracle, line, context.keepsSetup);
  if (confirmed.difference !== undefined) {
    // A wrong answer leaves the subject running, which saves starting it for each candidate.
    const { value } = await withExaminer(context.oracle, context.subject, (examiner) =>
      shrink<Finding, Line>(
        confirmed,
        smaller,
        (line) => wrongAnswerOn(examiner, line),
        context.isLate,
      ),
    );
    const again = await showAgain(context, value.line);
    if (again !== undefined) return again;
  }
  return shrink(confirmed, smaller, (line) => showAgain(context, line), context.isLate);
}

async function wrongAnswerOn(examiner: Examiner, line: Line): Promise<Finding | undefined> {
  const finding = await examiner.playAfresh(line);
  return finding?.difference && finding;
}

function shrinkBoth(context: Shrinking, confirmed: Diagnosis): Promise<Diagnosis> {
  const { oracle, keepsSetup } = context;
  function* smaller({ line, earlier }: Diagnosis): Iterable<[Line, readonly Line[]]> {
    for (const fewer of shorterLists(earlier)) yield [line, fewer];
    for (const candidate of smallerLines(oracle, line, keepsSetup)) yield [candidate, earlier];
    for (const [index, game] of earlier.entries()) {
      for (const candidate of smallerLines(oracle, game, keepsSetup))
        yield [line, earlier.with(index, candidate)];
    }
  }
  return shrink(
    confirmed,
    smaller,
    ([line, earlier]) => showAgain(context, line, earlier),
    context.isLate,
  );
}

/**
 * Dropping moves cannot find a different, shorter route to the fault, so this searches for one:
 * first by position, and then along every line.
 */
async function seekShorter(context: Shrinking, shrunk: Diagnosis): Promise<Diagnosis> {
  const { oracle, subject, positions } = context;
  const start = pathTo(shrunk.line)[0]!;
  let best = shrunk;
  for (const everyLine of [false, true]) {
    const longest = best.line.length - 1;
    const { value } = await withExaminer(oracle, subject, (examiner) => {
      const isSpent = (): boolean => examiner.steps >= subject.steps / 2 || context.isLate();
      return search(oracle, examiner, start, { isSpent, positions, longest, everyLine });
    });
    const shorter = value.finding && (await showAgain(context, value.finding.line));
    if (value.finding && !shorter) break;
    best = shorter ?? best;
    if (best.line.length === 0 || (everyLine && value.isComplete))
      return { ...best, isShortest: true };
  }
  return best;
}
