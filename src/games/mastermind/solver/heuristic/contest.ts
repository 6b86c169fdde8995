import { type Digits, isLower, winningReply } from "../codes.js";
import { batchesOf, LANES } from "../kernel/batches.js";
import type { Meter } from "../progress.js";
import { costOf, type Measure, type MeasureName, MEASURES } from "./measures.js";
import { openSplitter, type Splitter } from "./splitter.js";

/** Guesses compete to split one set of codes. A tie goes to a code of the set, then to the lowest. */
export interface Contest {
  readonly splitter: Splitter;
  readonly measure: Measure;
  /** It is 0 where costs are whole. */
  readonly tolerance: number;
  readonly win: number;
  readonly meter: Meter;
  /** The work of one batch, roughly. */
  readonly work: number;
  leader: Digits;
  cost: number;
  isLeaderPossible: boolean;
}

export function openContest(codes: readonly Digits[], by: MeasureName, meter: Meter): Contest {
  const places = codes[0]!.length;
  const measure = MEASURES[by];
  return {
    splitter: openSplitter(codes),
    measure,
    tolerance: (measure.tolerance ?? 0) * codes.length,
    win: winningReply(places),
    meter,
    work: ((codes.length >> 2) + 12) * (places + 1),
    leader: codes[0]!,
    cost: Infinity,
    isLeaderPossible: true,
  };
}

/** What a guess must cost less than. No higher guess may cost more. */
export function costToBeat(contest: Contest, guess: Digits, isPossible: boolean): number {
  const { leader, cost, isLeaderPossible, tolerance } = contest;
  const winsTie = isPossible === isLeaderPossible ? isLower(guess, leader) : isPossible;
  return winsTie ? cost + (tolerance || 1) : cost - tolerance;
}

/** Enters a guess whose parts are in this lane of the splitter. */
export function enter(contest: Contest, guess: Digits, lane: number): void {
  const { measure, splitter, win } = contest;
  const isPossible = splitter.sizes[win * LANES + lane]! > 0;
  const limit = costToBeat(contest, guess, isPossible);
  const cost = costOf(measure, splitter.sizes, lane, win, limit);
  if (cost >= limit) return;
  contest.leader = guess.slice();
  contest.cost = cost;
  contest.isLeaderPossible = isPossible;
}

/** Enters a page of guesses at most. */
export function enterAll(contest: Contest, guesses: readonly Digits[]): void {
  const { splitter, meter, work } = contest;
  splitter.useGuesses(batchesOf(guesses));
  for (let index = 0; index < guesses.length; index++) {
    const guess = guesses[index]!;
    if (index % LANES === 0) {
      splitter.byReply(index * guess.length, Infinity);
      meter(2 * work);
    }
    enter(contest, guess, index % LANES);
  }
}
