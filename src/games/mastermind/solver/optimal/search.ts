import { attempt, sum } from "turnwise/base";
import { type CodeSpace, type Digits, listCodes, winningReply } from "../codes.js";
import type { ProgressTracker } from "../progress.js";
import { type CodePosition, type Symmetry, symmetryAfter } from "../symmetry.js";
import { growTree, type DecisionTree } from "../tree.js";
import { type CodeSet, leastTotal, lookUp, UNSOLVABLE, type Workspace } from "./bounds.js";
import { shortlist } from "./candidates.js";
import { NO_GUESS, openMemo } from "./memo.js";
import { plainTable } from "./reply-table.js";
import { vectorTable } from "./vector-table.js";

interface OptimalSettings {
  readonly opening: Digits | undefined;
  readonly maxGuesses: number;
  readonly memoBytes: number;
}

/** A tree with the least total of guesses, or `undefined` if none keeps to `maxGuesses`. */
export function optimalTree(
  board: CodeSpace,
  root: CodePosition,
  { opening, maxGuesses: allowed, memoBytes }: OptimalSettings,
  progress: ProgressTracker,
): DecisionTree | undefined {
  // These are the guesses, of which the secrets may be only some.
  const codes = listCodes(board);
  // No strategy needs more, and Infinity would make all the search's arithmetic floating-point.
  const maxGuesses = Math.min(allowed, codes.length + 1);
  const colours = board.availablePegs.length;
  const keyOf = (code: Digits): number => code.reduce((key, colour) => key * colours + colour, 0);
  const indexOf = new Map(codes.map((code, index) => [keyOf(code), index]));
  const setOf = (some: readonly Digits[]): CodeSet => some.map((code) => indexOf.get(keyOf(code))!);
  const { meter } = progress;
  const fast = attempt(() => vectorTable(codes));
  const table = fast.ok ? fast.value : plainTable(codes);
  const memo = openMemo(codes.length, memoBytes);
  const search = branchAndBound({ board, codes, table, memo, meter }, maxGuesses, progress);

  const everything = setOf(root.possible);
  const forced = opening && indexOf.get(keyOf(opening));
  progress.mark(0, 0, 1);
  const total =
    forced === undefined
      ? search.solveSet(everything, root.symmetry, 0, UNSOLVABLE)
      : search.solveAfter(forced, everything, root.symmetry, 0, UNSOLVABLE);
  if (total >= UNSOLVABLE) return undefined;

  function choose({ possible, symmetry }: CodePosition, made: number): Digits {
    if (made === 0 && opening !== undefined) return opening;
    if (possible.length <= 2) return possible[0]!;
    const set = setOf(possible);
    // This is a look-up, unless the memo has had to forget.
    search.solveSet(set, symmetry, made, UNSOLVABLE);
    return codes[memo.guess(memo.find(set, maxGuesses - made))]!;
  }
  return growTree(root, choose, progress);
}

/**
 * Each gives the least total for a set after `made` guesses if that is below `bound`, and otherwise
 * some number that is not.
 */
interface BranchAndBound {
  solveSet(set: CodeSet, symmetry: Symmetry, made: number, bound: number): number;
  solveAfter(guess: number, set: CodeSet, symmetry: Symmetry, made: number, bound: number): number;
}

function branchAndBound(
  work: Workspace,
  maxGuesses: number,
  progress: ProgressTracker,
): BranchAndBound {
  const { board, codes, table, memo } = work;
  const win = winningReply(board.secretLength);

  function solveSet(set: CodeSet, symmetry: Symmetry, made: number, bound: number): number {
    const left = maxGuesses - made;
    if (set.length <= 2) return leastTotal(set.length, 1, 1, left);
    const entry = lookUp(work, set, left);
    const floor = memo.floor(entry);
    if (floor >= bound || memo.guess(entry) !== NO_GUESS) return floor;

    const { branching, floors, tier } = shortlist(work, set, symmetry, left);
    let best = NO_GUESS;
    let least = bound;
    for (let parts = branching; parts > 0 && least > floor; parts--) {
      const candidates = tier(parts, least);
      for (let index = 0; index < candidates.length && least > floor; index++) {
        const candidate = candidates[index]!;
        if (candidate.floor >= least) continue;
        // Each tier takes half of the time that is left, roughly.
        const steps = candidates.length * 2 ** (branching - parts + 1);
        progress.mark(2 * made, steps - 2 * candidates.length + index, steps);
        const total = solveAfter(candidate.guess, set, symmetry, made, least, floors);
        if (total < least) [best, least] = [candidate.guess, total];
      }
    }
    memo.record(memo.find(set, left), least, best);
    return least;
  }

  /** Raises the parts' floors in ever costlier steps, and gives up once their sum is too high. */
  function solveAfter(
    guess: number,
    set: CodeSet,
    symmetry: Symmetry,
    made: number,
    bound: number,
    floorsBySize: readonly number[] = [],
  ): number {
    const left = maxGuesses - made - 1;
    if (left < 0) return UNSOLVABLE;
    const parts = split(set, guess);
    const floors = parts.map(
      ({ length }) => floorsBySize[length] ?? leastTotal(length, 1, win, left),
    );
    let total = set.length + sum(floors);

    for (let index = 0; index < parts.length && total < bound; index++) {
      const part = parts[index]!;
      if (part.length <= 2) break;
      const floor = Math.max(floors[index]!, memo.floor(lookUp(work, part, left)));
      total += floor - floors[index]!;
      floors[index] = floor;
    }
    if (total >= bound) return total;

    const unbroken = symmetryAfter(symmetry, codes[guess]!);
    for (let index = 0; index < parts.length && total < bound; index++) {
      progress.mark(2 * made + 1, index, parts.length);
      const others = total - floors[index]!;
      total = others + solveSet(parts[index]!, unbroken, made + 1, bound - others);
    }
    return total;
  }

  /** The parts other than the win, largest first. */
  function split(set: CodeSet, guess: number): CodeSet[] {
    const byReply: (number[] | undefined)[] = [];
    const parts: number[][] = [];
    const row = guess * table.rowLength;
    for (const code of set) {
      if (code === guess) continue;
      const reply = table.replies[row + code]!;
      const part = byReply[reply];
      if (part === undefined) parts.push((byReply[reply] = [code]));
      else part.push(code);
    }
    work.meter(set.length * 10);
    return parts.toSorted((one, other) => other.length - one.length);
  }

  return { solveSet, solveAfter };
}
