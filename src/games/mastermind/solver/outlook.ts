import { type Random, seededRandom } from "turnwise";
import { attemptsUsed, type MastermindView } from "../view.js";
import { boardKey, type CodeSpace, type Digits, replyTo, winningReply } from "./codes.js";
import { chooseGuess } from "./heuristic/choose.js";
import { enterAll, openContest } from "./heuristic/contest.js";
import { keepingLatest } from "./latest.js";
import { anneal } from "./survey/anneal.js";
import type { Survey } from "./survey/beam.js";
import { type Clue, cluesOf } from "./survey/clues.js";
import { ANNEALING_BUDGET, surveyCodes } from "./survey/consistent.js";
import { fullSymmetry, symmetryAfter } from "./symmetry.js";

/** About a quarter of a second, in a meter's units. */
const CHOOSING_BUDGET = 1e8;
const SAMPLED_GUESSES = 200;
const SAMPLED_SECRETS = 2000;
/** In a smaller sample, the sizes of parts would mean nothing. */
const LEAST_SAMPLE = 100;

/** The best guess that a bounded effort finds, with what it rests on. */
export type GuessOutlook =
  | { readonly kind: "contradiction" }
  /** Too little was found to compare guesses. */
  | { readonly kind: "uninformed"; readonly guess: Digits; readonly fits: boolean }
  | Informed;

export interface Informed {
  /** A `shot` tries to win, so it must be a possible code. A `probe` narrows the codes down. */
  readonly kind: "shot" | "probe";
  readonly guess: Digits;
  readonly survey: Survey;
  readonly exact: boolean;
}

/**
 * The seed is fixed so that the same view always gets the same answer. The latest is kept, since a
 * review asks twice about each view.
 */
export const surveyOf: (view: MastermindView) => Survey = keepingLatest(knowledgeIn, (view) =>
  surveyCodes(view, cluesOf(view), seededRandom("survey")),
);

/** The latest is kept, since a repeated guess leaves the outlook as it was. */
export const outlookOf: (view: MastermindView) => GuessOutlook = keepingLatest(
  (view) => `${knowledgeIn(view)} ${isLastAttempt(view)}`,
  findOutlook,
);

/** All that decides which codes fit a view. */
function knowledgeIn(view: MastermindView): string {
  const clues = cluesOf(view).map(({ guess, blacks, matches }) => [guess, blacks, matches]);
  return JSON.stringify([boardKey(view), clues]);
}

function isLastAttempt(view: MastermindView): boolean {
  return attemptsUsed(view) + 1 >= view.totalAttempts;
}

/** Knuth's guess if there is time to find it, and otherwise the best by his rule on a sample. */
function findOutlook(view: MastermindView): GuessOutlook {
  const clues = cluesOf(view);
  const random = seededRandom("outlook");
  const survey = surveyOf(view);
  const { codes, isComplete } = survey;
  if (codes.length === 0) {
    if (isComplete) return { kind: "contradiction" };
    const { code, fits } = anneal(view, clues, ANNEALING_BUDGET, random);
    return { kind: "uninformed", guess: code, fits };
  }
  if (isLastAttempt(view) || (isComplete && codes.length <= 2)) {
    return { kind: "shot", guess: codes[0]!, survey, exact: survey.isCountExact };
  }
  if (!isComplete && codes.length < LEAST_SAMPLE) {
    return { kind: "shot", guess: codes[0]!, survey, exact: false };
  }

  const knuth = isComplete ? searchWithinBudget(view, clues, codes) : undefined;
  if (knuth?.exact) return { kind: "probe", survey, ...knuth };
  const guess = bestOnSample(codes, knuth ? [knuth.guess] : [], random);
  return { kind: "probe", guess, survey, exact: false };
}

/** The most codes that can be left after a guess. One that wins leaves none. */
export function mostLeft(codes: readonly Digits[], guess: Digits): number {
  const sizes = new Int32Array(winningReply(guess.length) + 1);
  for (const code of codes) sizes[replyTo(guess, code)]!++;
  return Math.max(...sizes.subarray(0, -1));
}

function searchWithinBudget(
  board: CodeSpace,
  clues: readonly Clue[],
  possible: readonly Digits[],
): { guess: Digits; exact: boolean } {
  const symmetry = clues.map(({ guess }) => guess).reduce(symmetryAfter, fullSymmetry(board));
  let budget = CHOOSING_BUDGET;
  const guess = chooseGuess(board, { possible, symmetry }, "knuth", (work) => (budget -= work) > 0);
  return { guess, exact: budget > 0 };
}

/** Tries the `favourites` and a sample of possible codes, which may win and so are never wasted. */
function bestOnSample(codes: readonly Digits[], favourites: Digits[], random: Random): Digits {
  const sample = random.shuffle(codes).slice(0, SAMPLED_SECRETS);
  const contest = openContest(sample, "knuth", () => true);
  enterAll(contest, [...sample.slice(0, SAMPLED_GUESSES), ...favourites]);
  return contest.leader;
}
