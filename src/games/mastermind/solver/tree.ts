import type { Code } from "../model/values.js";
import {
  type CodeSpace,
  type Digits,
  listReplies,
  partition,
  type PackedReply,
  replyTo,
  toCode,
  winningReply,
} from "./codes.js";
import type { ProgressTracker } from "./progress.js";
import { type CodePosition, symmetryAfter } from "./symmetry.js";

/** A whole strategy: a guess, and how to go on after each reply that it can get. */
export interface DecisionTree {
  readonly guess: Digits;
  /** Whether the guess can be the secret. That reply has no branch. */
  readonly canWin: boolean;
  /** In order of reply. */
  readonly branches: readonly Branch[];
}

interface Branch {
  readonly reply: PackedReply;
  readonly tree: DecisionTree;
}

/** A tree as it is exported, with the names of pegs. */
export interface TreeJson {
  readonly guess: Code;
  readonly canWin: boolean;
  readonly replies: readonly { black: number; white: number; next: TreeJson }[];
}

/** The work of sorting one code into its part, in a meter's units. */
const WORK_PER_CODE = 50;
const NO_BRANCHES: readonly Branch[] = [];

/** Plays `choose` against every secret at once. It is told how many guesses have been made. */
export function growTree(
  root: CodePosition,
  choose: (position: CodePosition, made: number) => Digits,
  progress: ProgressTracker,
): DecisionTree {
  let found = 0;

  function grow({ possible, symmetry }: CodePosition, made: number): DecisionTree {
    const guess = choose({ possible, symmetry }, made);
    const parts = partition(possible, guess);
    const win = winningReply(guess.length);
    const canWin = parts[win] !== undefined;
    if (canWin) progress.mark(0, found++, root.possible.length);
    progress.meter(possible.length * WORK_PER_CODE);

    const unbroken = symmetryAfter(symmetry, guess);
    const branches: Branch[] = [];
    for (let reply = 0; reply < win; reply++) {
      const part = parts[reply];
      if (part === undefined) continue;
      const tree =
        part.length > 2 ? grow({ possible: part, symmetry: unbroken }, made + 1) : finish(part);
      branches.push({ reply, tree });
    }
    return { guess, canWin, branches };
  }

  /** Most parts have one code or two, and every strategy tries those in order. */
  function finish(part: readonly Digits[]): DecisionTree {
    found += part.length;
    const [guess, other] = [part[0]!, part[1]];
    const tree = other && { guess: other, canWin: true, branches: NO_BRANCHES };
    return {
      guess,
      canWin: true,
      branches: tree ? [{ reply: replyTo(guess, tree.guess), tree }] : NO_BRANCHES,
    };
  }

  return grow(root, 0);
}

/** Item i counts the secrets that are found in i + 1 guesses. */
export function histogramOf(root: DecisionTree): number[] {
  const histogram: number[] = [];
  function visit({ canWin, branches }: DecisionTree, depth: number): void {
    histogram[depth] = (histogram[depth] ?? 0) + Number(canWin);
    for (const { tree } of branches) visit(tree, depth + 1);
  }
  visit(root, 0);
  return histogram;
}

export function treeToJson(board: CodeSpace, root: DecisionTree): TreeJson {
  const meanings = listReplies(board.secretLength);
  const convert = ({ guess, canWin, branches }: DecisionTree): TreeJson => ({
    guess: toCode(board, guess),
    canWin,
    replies: branches.map(({ reply, tree }) => {
      const { blacks, matches } = meanings[reply]!;
      return { black: blacks, white: matches - blacks, next: convert(tree) };
    }),
  });
  return convert(root);
}
