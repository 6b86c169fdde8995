import { type CodeSpace, type Digits, isLower } from "./codes.js";
import {
  type Colouring,
  costOfGuess,
  type Judge,
  judgeColours,
  type Measure,
  openJudge,
} from "./judge.js";
import type { Meter } from "./progress.js";
import {
  isLowest,
  mayFollow,
  type CodePosition,
  type Representatives,
  representatives,
} from "./symmetry.js";
import { blackRank, lay, layCode, matchRank } from "./tally.js";

/** The strategies that look one guess ahead, or not at all. */
export type Heuristic = "simple" | Measure;

/** The search for the best guess in one position. */
interface GuessSearch {
  readonly judge: Judge;
  readonly kept: Representatives;
  readonly meter: Meter;
  /** The work of judging one guess, roughly. */
  readonly work: number;
  /** The colours being tried, in rising order, and how many there are of each. */
  readonly colours: number[];
  readonly stock: Int32Array;
  leader: Leader;
}

interface Leader {
  readonly guess: Digits;
  readonly cost: number;
  readonly isPossible: boolean;
}

/**
 * The heuristic's guess: a tie goes to a possible code, then to the lowest. If the meter ends the
 * search, it is the best so far.
 */
export function chooseGuess(
  board: CodeSpace,
  { possible, symmetry }: CodePosition,
  heuristic: Heuristic,
  meter: Meter,
): Digits {
  const lowest = possible[0]!;
  if (heuristic === "simple" || possible.length <= 2) return lowest;
  const judge = openJudge(board, possible, heuristic);
  const search: GuessSearch = {
    judge,
    kept: representatives(board, symmetry, possible),
    meter,
    work: (judge.blacks.words + 2) * (board.secretLength + 1) * 3,
    colours: lowest.slice(),
    stock: new Int32Array(board.availablePegs.length),
    leader: { guess: lowest, cost: Infinity, isPossible: true },
  };
  if (tryPossible(search, possible)) tryColours(search, 0, 0);
  return search.leader.guess;
}

/** Tries the codes that are still possible, and says whether the others are worth trying too. */
function tryPossible(search: GuessSearch, possible: readonly Digits[]): boolean {
  const { judge, kept, meter, work } = search;
  // Many codes have the same colours, and their floor often rules them all out.
  const colourings = new Map<number, Colouring>();
  for (const code of possible) {
    if (!isLowest(kept, code)) continue;
    const colours = coloursOf(code, search.stock);
    let colouring = colourings.get(colours);
    if (colouring === undefined) {
      layCode(judge.matches, code, matchRank);
      colourings.set(colours, (colouring = judgeColours(judge)));
    }
    if (colouring.floor < costToBeat(search, code)) {
      layCode(judge.matches, code, matchRank);
      layCode(judge.blacks, code, blackRank);
      enter(search, code, colouring, true);
    }
    if (search.leader.cost === 0 || !meter(work * 3)) return false;
  }
  return true;
}

/**
 * A code's colours, in any order, as one number: for each colour, a 0 bit for each peg and then a 1.
 * The largest board needs 52 bits. `stock` is scratch space, all zero before and after.
 */
function coloursOf(code: Digits, stock: Int32Array): number {
  for (const colour of code) stock[colour]!++;
  let bits = 0;
  for (let colour = 0; colour < stock.length; colour++) {
    bits = bits * (2 << stock[colour]!) + 1;
    stock[colour] = 0;
  }
  return bits;
}

/** Tries each way to add colours from `from` up to the first `laid`, and says whether to go on. */
function tryColours(search: GuessSearch, laid: number, from: number): boolean {
  const { judge, kept, colours, stock } = search;
  if (laid === colours.length) {
    // Costs are never below 0, and the colours only get higher from here.
    if (costToBeat(search, colours) < 0) return false;
    tryOrders(search, judgeColours(judge));
    return search.meter(search.work);
  }
  for (let colour = from; colour < stock.length; colour++) {
    if (!mayFollow(kept, stock, colour)) continue;
    colours[laid] = colour;
    lay(judge.matches, laid, colour, stock[colour]!++);
    if (!tryColours(search, laid + 1, colour)) return false;
    stock[colour]!--;
  }
  return true;
}

/** Tries the orders of the colours, lowest first, while their floor could still beat the leader. */
function tryOrders(search: GuessSearch, colouring: Colouring): void {
  const { floor } = colouring;
  const { judge, kept, colours, meter, work } = search;
  if (floor >= costToBeat(search, colours)) return;
  const guess = colours.slice();
  const isSymmetric = kept.symmetry.length > 1 || kept.fresh.length > 1 || kept.distinct;
  for (let laid = 0; laid >= 0; laid = Math.min(laid, nextOrder(guess))) {
    if (floor >= costToBeat(search, guess) || !meter(work)) return;
    if (guess[0] === kept.barred || (isSymmetric && !isLowest(kept, guess))) continue;
    for (; laid < guess.length; laid++) lay(judge.blacks, laid, guess[laid]!, laid);
    enter(search, guess, colouring, false);
  }
}

/** Turns the pegs into their next higher order. Gives the first place changed, or −1 at the end. */
function nextOrder(pegs: number[]): number {
  let pivot = pegs.length - 2;
  while (pivot >= 0 && pegs[pivot]! >= pegs[pivot + 1]!) pivot--;
  if (pivot < 0) return -1;
  let higher = pegs.length - 1;
  while (pegs[higher]! <= pegs[pivot]!) higher--;
  swap(pegs, pivot, higher);
  for (let low = pivot + 1, high = pegs.length - 1; low < high;) swap(pegs, low++, high--);
  return pivot;
}

function swap(pegs: number[], one: number, other: number): void {
  const peg = pegs[one]!;
  pegs[one] = pegs[other]!;
  pegs[other] = peg;
}

function enter(
  search: GuessSearch,
  guess: Digits,
  colouring: Colouring,
  isPossible: boolean,
): void {
  const limit = costToBeat(search, guess);
  const cost = costOfGuess(search.judge, colouring, limit);
  if (cost < limit) search.leader = { guess: guess.slice(), cost, isPossible };
}

/** The possible codes come first and in order, so only an impossible leader can lose a tie. */
function costToBeat({ leader, judge }: GuessSearch, guess: Digits): number {
  const winsTie = !leader.isPossible && isLower(guess, leader.guess);
  return leader.cost + (winsTie ? judge.tolerance : -judge.tolerance);
}
