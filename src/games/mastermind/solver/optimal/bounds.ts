import { type CodeSpace, type Digits, winningReply } from "../codes.js";
import type { Meter } from "../progress.js";
import { type Memo, NO_GUESS } from "./memo.js";
import type { ReplyTable } from "./reply-table.js";

/** The total of a set that cannot be solved in the guesses left. Real totals are far below it. */
export const UNSOLVABLE = 2 ** 24;

/** Indexes into the list of all codes, in rising order. */
export type CodeSet = readonly number[];

/** What the search for the optimum works with. */
export interface Workspace {
  readonly board: CodeSpace;
  readonly codes: readonly Digits[];
  readonly table: ReplyTable;
  readonly memo: Memo;
  readonly meter: Meter;
}

/**
 * The least total for `size` codes in `parts` parts, if no guess has more than `branching` replies
 * besides the win. Each part's first guess finds one code at most, then `branching` times as many
 * can be found with a second, and so on; every guess is paid for by all the codes not yet found.
 */
export function leastTotal(size: number, parts: number, branching: number, left: number): number {
  let total = 0;
  for (let unfound = size, room = parts, made = 0; unfound > 0; room *= branching) {
    if (++made > left || room === 0) return UNSOLVABLE;
    total += unfound;
    unfound -= room;
  }
  return total;
}

/** The set's entry in the memo, with a floor from one guess of lookahead if it had none. */
export function lookUp(work: Workspace, set: CodeSet, left: number): number {
  const { table, memo } = work;
  const entry = memo.find(set, left);
  if (memo.floor(entry) > 0 || settleFromWithin(work, set, left, entry)) return entry;

  // No subset has more parts than the set, so this holds for all later guesses too.
  const branching = table.countParts(set);
  work.meter((set.length * table.rowLength) >> 5);
  let within = 0;
  for (const code of set) within = Math.max(within, table.parts[code]!);
  const rest = Math.min(
    leastTotal(set.length - 1, within, branching, left - 1),
    leastTotal(set.length, branching, branching, left - 1),
  );
  memo.record(entry, set.length + rest, NO_GUESS);
  return entry;
}

/** Scratch space: when each reply was last met. Counting visits saves clearing it. */
const lastSeen = new Float64Array(256);
let visits = 0;

/**
 * Most small sets need no search. Guessing a member that tells all the others apart gives a total
 * of 2n − 1, the least possible. Failing that, a member that confuses only two gives 2n, which no
 * guess from outside the set can beat.
 */
function settleFromWithin(work: Workspace, set: CodeSet, left: number, entry: number): boolean {
  const { board, table, memo } = work;
  if (set.length > winningReply(board.secretLength) + 2) return false;
  let best = NO_GUESS;
  // With two confused the deepest secret takes three guesses, and otherwise two.
  let fewest = Math.min(2, left - 1);
  for (const guess of set) {
    const row = guess * table.rowLength;
    const visit = ++visits;
    let clashes = 0;
    for (let index = 0; index < set.length && clashes < fewest; index++) {
      const reply = table.replies[row + set[index]!]!;
      clashes += Number(lastSeen[reply] === visit);
      lastSeen[reply] = visit;
    }
    if (clashes < fewest) [best, fewest] = [guess, clashes];
  }
  if (best !== NO_GUESS) memo.record(entry, 2 * set.length - 1 + fewest, best);
  return best !== NO_GUESS;
}
