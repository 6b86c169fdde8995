import { range } from "turnwise/base";
import { areSame, type CodeSpace, type Digits } from "../codes.js";
import { type Batches, LANES, readGuess } from "../kernel/batches.js";
import type { Meter } from "../progress.js";
import { type CodePosition, isLowest, type Representatives, representatives } from "../symmetry.js";
import { type Contest, costToBeat, enter, enterAll, openContest } from "./contest.js";
import { colourings, orders } from "./guesses.js";
import { floorOf, type MeasureName } from "./measures.js";

/** The strategies that look one guess ahead, or not at all. */
export type Heuristic = "simple" | MeasureName;

/** So many possible codes go first, since a good leader rules out most other guesses unseen. */
const FAVOURITES = 4 * LANES;
/** With more codes than this, trying a guess costs more than asking whether symmetry spares it. */
const MANY_CODES = 3000;
/** The work of listing a peg. It counts where the list was remembered too, so that a search repeats. */
const WORK_PER_PEG = 5;
/** The work of sifting a page by symmetry, for each place. */
const SIFTING_WORK = 5000;

/** The search of all guesses, by their colours first and then by the orders of those. */
interface Search {
  readonly contest: Contest;
  readonly kept: Representatives;
  readonly usesSymmetry: boolean;
  /** Whether any possible code has yet to be entered. */
  readonly hasPossibleLeft: boolean;
}

/** Some sorted pegs, with what they decide in whatever order they stand. */
interface Colouring {
  readonly pegs: Digits;
  /** Its lane in the splitter's last `byMatches`. */
  readonly lane: number;
  /** No order costs less. */
  readonly floor: number;
  /** Whether an order of it is a possible code that has yet to be entered. */
  readonly mayWin: boolean;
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
  if (heuristic === "simple" || possible.length <= 2) return possible[0]!;
  const contest = openContest(possible, heuristic, meter);
  const hasPossibleLeft = possible.length > FAVOURITES;
  enterAll(contest, hasPossibleLeft ? spreadOver(possible) : possible);
  if (contest.cost === 0 && !hasPossibleLeft) return contest.leader;

  const kept = representatives(board, symmetry, possible);
  const usesSymmetry =
    possible.length > MANY_CODES && (symmetry.length > 1 || kept.fresh.length > 1);
  const search = { contest, kept, usesSymmetry, hasPossibleLeft };
  for (const page of colourings(kept, board.secretLength)) if (!tryColourings(search, page)) break;
  return contest.leader;
}

function spreadOver(codes: readonly Digits[]): Digits[] {
  return range(FAVOURITES).map((index) => codes[Math.floor((index * codes.length) / FAVOURITES)]!);
}

/** This and `tryOrders` say whether a higher guess could still win. */
function tryColourings(search: Search, page: Batches): boolean {
  const { contest, hasPossibleLeft } = search;
  const { splitter, measure, meter, work } = contest;
  const pegs = contest.leader.slice();
  const places = pegs.length;
  meter(WORK_PER_PEG * page.length);
  splitter.useGuesses(page);
  for (let start = 0; start < page.length; start += places * LANES) {
    readGuess(page, start, 0, pegs);
    const limit = costToBeat(contest, pegs, hasPossibleLeft);
    // Costs are never below 0, and the colours only get higher from here.
    if (limit <= 0 || !meter(2 * work)) return false;
    const promising: Colouring[] = [];
    const live = splitter.byMatches(start, largestBelow(limit));
    for (let lane = 0; live >> lane > 0; lane++) {
      if (((live >> lane) & 1) === 0) continue;
      const floor = floorOf(measure, splitter.sizes, lane, places);
      const mayWin = hasPossibleLeft && splitter.sizes[places * LANES + lane]! > 0;
      readGuess(page, start, lane, pegs);
      // The last colouring fills the lanes that are left over.
      if (promising.length > 0 && areSame(promising.at(-1)!.pegs, pegs)) break;
      if (floor < costToBeat(contest, pegs, mayWin))
        promising.push({ pegs: pegs.slice(), lane, floor, mayWin });
    }
    for (const colouring of promising) tryColouring(search, colouring);
  }
  return true;
}

function tryColouring(search: Search, colouring: Colouring): void {
  const { contest, kept, usesSymmetry } = search;
  const { pegs } = colouring;
  const pages = usesSymmetry ? lowestOrders(kept, pegs) : orders(pegs);
  for (const page of pages) {
    const listing = WORK_PER_PEG * page.length + (usesSymmetry ? SIFTING_WORK * pegs.length : 0);
    const trying = contest.work * (page.length / (pegs.length * LANES));
    if (!contest.meter(listing + trying)) return;
    if (page.length > 0 && !tryOrders(search, colouring, page)) return;
  }
}

function lowestOrders(kept: Representatives, pegs: Digits): Iterable<Batches> {
  const guess = pegs.slice();
  return orders(pegs, (order) => {
    arrange(pegs, order, guess);
    return isLowest(kept, guess);
  });
}

function tryOrders({ contest, kept }: Search, colouring: Colouring, page: Batches): boolean {
  const { splitter } = contest;
  const { pegs, floor, mayWin } = colouring;
  const guess = pegs.slice();
  readOrder(page, 0, 0, pegs, guess);
  // It holds for all later orders too, so it need be lowered only when one comes near it.
  let limit = costToBeat(contest, guess, mayWin);
  if (floor < limit) splitter.useOrders(page, pegs, colouring.lane);
  for (let start = 0; start < page.length && floor < limit; start += pegs.length * LANES) {
    const live = splitter.byOrders(start, largestBelow(limit));
    for (let lane = 0; live >> lane > 0; lane++) {
      if (((live >> lane) & 1) === 0) continue;
      readOrder(page, start, lane, pegs, guess);
      if (guess[0] !== kept.barred) enter(contest, guess, lane);
      limit = costToBeat(contest, guess, mayWin);
    }
  }
  return floor < limit;
}

function readOrder(
  page: Batches,
  start: number,
  lane: number,
  pegs: Digits,
  guess: number[],
): void {
  readGuess(page, start, lane, guess);
  arrange(pegs, guess, guess);
}

/** Fills `guess` with the pegs in an order, which may be held in `guess` itself. */
function arrange(pegs: Digits, order: Digits, guess: number[]): void {
  for (let place = 0; place < guess.length; place++) guess[place] = pegs[order[place]!]!;
}

/** By every measure, a part of n codes costs at least n − 1. */
function largestBelow(limit: number): number {
  return Math.ceil(limit);
}
