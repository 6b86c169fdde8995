import type { Random } from "turnwise";
import { secretsOf } from "../../house-rules.js";
import type { Code } from "../../model/values.js";
import type { MastermindView } from "../../view.js";
import { type CodeSpace, countCodes, toCode } from "../codes.js";
import { anneal } from "./anneal.js";
import { beamSearch, countingSearch, type Survey } from "./beam.js";
import { type Clue, cluesOf } from "./clues.js";
import { byPlace, coloursFirst } from "./routes.js";

/** Each is about a fifth of a second. */
const BEAM_BUDGET = 4e7;
export const ANNEALING_BUDGET = 2e7;

/** What it costs to copy and keep a path, counted in pegs compared. */
const PATH_OVERHEAD = 60;

/** Tree search draws thousands of codes, and the narrowest beam nearly always has one. */
const DRAWING_WIDTHS = [8, 64, 512];

/**
 * A code that fits every guess so far. Each can come up, though not all equally often. The effort is
 * bounded, so on the largest boards `undefined` can also mean that none was found.
 */
export function drawConsistent(view: MastermindView, random: Random): Code | undefined {
  const clues = cluesOf(view);
  const widest = affordableWidth(view, clues);
  for (const width of DRAWING_WIDTHS) {
    const { codes, isComplete } = beamSearch(
      view,
      byPlace(view, clues),
      Math.min(width, widest),
      random,
    );
    if (codes.length > 0) return toCode(view, random.pick(codes));
    if (isComplete) return undefined;
  }
  const { code, fits } = anneal(view, clues, ANNEALING_BUDGET, random);
  if (fits) return toCode(view, code);
  const { codes } = surveyCodes(view, clues, random);
  return codes.length > 0 ? toCode(view, random.pick(codes)) : undefined;
}

/** All that a bounded effort can tell of the codes that fit. */
export function surveyCodes(board: CodeSpace, clues: readonly Clue[], random: Random): Survey {
  const width = affordableWidth(board, clues);
  const fair = beamSearch(board, byPlace(board, clues), width, random);
  if (fair.isComplete) return fair;
  if (clues.length === 0) {
    const count = countCodes(secretsOf(board));
    return { ...fair, count, isCountExact: Number.isSafeInteger(count) };
  }
  if (fair.isCountExact) return fair;
  const thorough = coloursFirst(board, clues);
  if (fair.codes.length === 0) return beamSearch(board, thorough, width, random);
  return countingSearch(board, thorough, width, random) ?? fair;
}

function affordableWidth(
  { secretLength, availablePegs }: CodeSpace,
  clues: readonly Clue[],
): number {
  const perPath = (clues.length + 1) * (secretLength + availablePegs.length) + PATH_OVERHEAD;
  return Math.ceil(BEAM_BUDGET / (secretLength * perPath));
}
