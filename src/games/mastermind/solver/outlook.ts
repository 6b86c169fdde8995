import { type Random, seededRandom } from "turnwise";
import type { MastermindView } from "../view.js";
import { anneal } from "./anneal.js";
import type { Survey } from "./beam.js";
import { type Clue, cluesOf } from "./clues.js";
import { type CodeSpace, type Digits, replyTo, winningReply } from "./codes.js";
import { ANNEALING_BUDGET, surveyCodes } from "./consistent.js";
import { chooseGuess } from "./heuristics.js";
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

/** The seed is fixed so that the same view always gets the same answer. */
export function surveyOf(view: MastermindView): Survey {
  return surveyCodes(view, cluesOf(view), seededRandom("survey"));
}

/** Knuth's guess if there is time to find it, and otherwise the best by his rule on a sample. */
export function outlookOf(view: MastermindView): GuessOutlook {
  const clues = cluesOf(view);
  const random = seededRandom("outlook");
  const survey = surveyOf(view);
  const { codes, isComplete } = survey;
  if (codes.length === 0) {
    if (isComplete) return { kind: "contradiction" };
    const { code, fits } = anneal(view, clues, ANNEALING_BUDGET, random);
    return { kind: "uninformed", guess: code, fits };
  }
  if (view.guesses.length + 1 >= view.totalAttempts || (isComplete && codes.length <= 2)) {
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
  return [...sample.slice(0, SAMPLED_GUESSES), ...favourites]
    .map((guess) => ({ guess, left: mostLeft(sample, guess) }))
    .reduce((best, next) => (next.left < best.left ? next : best)).guess;
}
