import { type Appraisal, err, type Hint, ok, type Remaining, type Result } from "turnwise";
import { count, grouped } from "turnwise/base";
import { isRefusedRepeat } from "../house-rules.js";
import type { Code } from "../model/values.js";
import type { MastermindView } from "../view.js";
import { areSame, type Digits, isCodeOf, replyTo, toCode, toDigits, toReply } from "./codes.js";
import { type Informed, mostLeft, outlookOf, surveyOf } from "./outlook.js";
import { roughly } from "./roughly.js";
import type { Survey } from "./survey/beam.js";
import { cluesOf } from "./survey/clues.js";

interface GuessMove {
  readonly guess: Code;
}

type Comparison = Pick<Appraisal<GuessMove>, "isBest" | "comment">;

export function hint(view: MastermindView): Result<Hint<GuessMove>, string> {
  if (view.secret !== undefined) return err("The game is over.");
  const outlook = outlookOf(view);
  if (outlook.kind === "contradiction") return err("No code fits all the replies.");
  const move = { guess: toCode(view, outlook.guess) };
  if (outlook.kind !== "uninformed")
    return ok({ move, reason: meritOf(outlook), exact: outlook.exact });
  const reason = outlook.fits ? "fits every reply so far" : "comes nearest to fitting every reply";
  return ok({ move, reason, exact: false });
}

export function appraise(view: MastermindView, move: GuessMove): Appraisal<GuessMove> {
  if (view.secret !== undefined) {
    return { isBest: false, unjudged: true, comment: "comes too late", exact: true };
  }
  const outlook = outlookOf(view);
  if (outlook.kind === "contradiction") {
    const comment = "cannot win, as no code fits all the replies";
    return { isBest: false, unjudged: true, comment, exact: true };
  }
  const best = { guess: toCode(view, outlook.guess) };
  if (!isCodeOf(view, move.guess) || isRefusedRepeat(view, move.guess)) {
    return { best, isBest: false, comment: "is not a guess that the rules allow", exact: true };
  }
  const guess = toDigits(view, move.guess);
  const fits = fitsReplies(view, guess);
  if (outlook.kind === "uninformed") {
    const comment = fits ? "fits every reply so far" : "cannot be the code";
    return { best, isBest: fits || areSame(guess, outlook.guess), comment, exact: false };
  }
  const verdict = compare(view, outlook, guess);
  return { best, ...verdict, exact: outlook.exact };
}

export function remaining(view: MastermindView): Remaining | undefined {
  const { count: amount, isCountExact: exact } = surveyOf(view);
  return amount === 0 && !exact ? undefined : { amount, unit: "codes", exact };
}

function compare(view: MastermindView, best: Informed, guess: Digits): Comparison {
  const { survey } = best;
  const fits = fitsReplies(view, guess);
  const asGood = (): Comparison => ({ isBest: true, comment: meritOf({ ...best, guess }) });
  if (best.kind === "shot") {
    if (fits) return asGood();
    return { isBest: false, comment: `cannot be the code, where the best ${meritOf(best)}` };
  }

  const left = mostLeft(survey.codes, guess);
  const leastLeft = mostLeft(survey.codes, best.guess);
  if (left > leastLeft) {
    const atMost = survey.isComplete ? "at most " : "";
    const comment = `could leave ${shareOf(survey, left)} codes, where the best leaves ${atMost}${shareOf(survey, leastLeft)}`;
    return { isBest: false, comment };
  }
  // If both guesses identify the code, the better one is that which might also win at once.
  if (survey.isComplete && left === 1 && !fits && fitsReplies(view, best.guess)) {
    return { isBest: false, comment: "cannot be the code, where the best tells as much and can" };
  }
  return asGood();
}

function meritOf({ kind, guess, survey }: Informed): string {
  const all = survey.isCountExact ? count(survey.count, "code") : `${roughly(survey.count)} codes`;
  if (survey.isCountExact && survey.count === 1) return "is the only code that fits";
  if (kind === "shot") {
    return survey.count === 1 ? "fits every reply so far" : `is one of ${all} that fit`;
  }
  const left = shareOf(survey, mostLeft(survey.codes, guess));
  return survey.isComplete
    ? `leaves at most ${left} of ${all}`
    : `leaves ${left} of ${all} at worst`;
}

/** Scales a count of the surveyed codes up to all the codes that fit. */
function shareOf({ codes, count: all, isComplete }: Survey, some: number): string {
  return isComplete ? grouped(some) : roughly((some / codes.length) * all);
}

function fitsReplies(view: MastermindView, code: Digits): boolean {
  return cluesOf(view).every(
    ({ guess, blacks, matches }) => replyTo(guess, code) === toReply(blacks, matches),
  );
}
