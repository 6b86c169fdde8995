import type { Player } from "turnwise";
import { grouped, take } from "turnwise/base";
import { secretsOf } from "../house-rules.js";
import type { Code } from "../model/values.js";
import type { MastermindTypes } from "../rules.js";
import { allowedGuesses, type MastermindView } from "../view.js";
import { areSame, boardKey, type Digits, listCodes, replyTo, toCode, toReply } from "./codes.js";
import { chooseGuess, type Heuristic } from "./heuristic/choose.js";
import { solve } from "./index.js";
import { keepingLatest } from "./latest.js";
import { DEFAULT_LIMITS, describeNeed, findExcess } from "./limits.js";
import { outlookOf } from "./outlook.js";
import { type Clue, cluesOf } from "./survey/clues.js";
import { drawConsistent } from "./survey/consistent.js";
import { fullSymmetry, type CodePosition, symmetryAfter } from "./symmetry.js";
import type { DecisionTree } from "./tree.js";

/**
 * A node of a strategy's tree. Its guess and its children are worked out when a match needs them.
 */
interface LazyNode extends CodePosition {
  guess?: Digits;
  /** By the reply to `guess`. */
  readonly next: LazyNode[];
}

/**
 * It grows its strategy's tree only along the paths that are played, so one match does not wait for
 * the whole. After a guess that was not its own, it applies the same rule to the codes then left.
 */
export function heuristicBot(heuristic: Heuristic): Player<MastermindTypes> {
  const rootOf = forLatestBoard((board): LazyNode | undefined =>
    findExcess(board, heuristic, DEFAULT_LIMITS) === undefined
      ? { possible: listCodes(secretsOf(board)), symmetry: fullSymmetry(board), next: [] }
      : undefined,
  );
  return {
    choose(view, _seat, random) {
      const root = rootOf(view);
      const node = root && cluesOf(view).reduce(follow, root);
      if (node === undefined || node.possible.length === 0) {
        const drawn = heuristic === "simple" ? drawConsistent(view, random) : undefined;
        return { guess: drawn ?? improvise(view) };
      }
      node.guess ??= chooseGuess(view, node, heuristic, () => true);
      return { guess: toCode(view, node.guess) };
    },
  };
}

/** It solves a board when it first meets it, and throws if that is beyond the default limits. */
export function optimalBot(onProgress?: (fraction: number) => void): Player<MastermindTypes> {
  const treeOf = forLatestBoard((view) => bestTree(view, onProgress));
  return {
    choose(view) {
      const tree = cluesOf(view).reduce(descend, treeOf(view));
      return { guess: tree === undefined ? improvise(view) : toCode(view, tree.guess) };
    },
  };
}

function follow(node: LazyNode, { guess, blacks, matches }: Clue): LazyNode {
  const reply = toReply(blacks, matches);
  const grow = (): LazyNode => ({
    possible: node.possible.filter((code) => replyTo(guess, code) === reply),
    symmetry: symmetryAfter(node.symmetry, guess),
    next: [],
  });
  // Keeping only its own paths bounds the cache by the size of the tree.
  return node.guess && areSame(node.guess, guess) ? (node.next[reply] ??= grow()) : grow();
}

function descend(
  tree: DecisionTree | undefined,
  { guess, blacks, matches }: Clue,
): DecisionTree | undefined {
  if (tree === undefined || !areSame(tree.guess, guess)) return undefined;
  return tree.branches.find(({ reply }) => reply === toReply(blacks, matches))?.tree;
}

/**
 * The optimal tree. If that can run out of attempts, the best tree that cannot, if there is one.
 */
function bestTree(
  view: MastermindView,
  onProgress?: (fraction: number) => void,
): DecisionTree | undefined {
  const free = solve(view, { strategy: "optimal", onProgress });
  if (free.status === "beyond-limit") {
    throw new Error(
      `This board is too large for the optimal bot: ${describeNeed(free)}, where its limit is ${grouped(free.allowed)}. Choose another bot.`,
    );
  }
  if (free.status === "impossible") return undefined;
  const maxGuesses = usableAttempts(view);
  if (free.worst <= maxGuesses) return free.tree;
  const capped = solve(view, { strategy: "optimal", maxGuesses, onProgress });
  return capped.status === "solved" ? capped.tree : free.tree;
}

function usableAttempts({ totalAttempts, wasted = [] }: MastermindView): number {
  return totalAttempts - wasted.length;
}

/** The hint's guess. Even where the replies contradict each other, a bot has to play something. */
function improvise(view: MastermindView): Code {
  const outlook = outlookOf(view);
  return outlook.kind === "contradiction"
    ? take(allowedGuesses(view), 1)[0]!
    : toCode(view, outlook.guess);
}

/** Caches the result for as long as matches have the same board and attempts. */
function forLatestBoard<Value>(
  work: (view: MastermindView) => Value,
): (view: MastermindView) => Value {
  return keepingLatest((view) => `${boardKey(view)} ${usableAttempts(view)}`, work);
}
