import { attempt } from "turnwise/base";
import { type Digits, isLower, winningReply } from "../codes.js";
import { batchesOf, LANES } from "../kernel/batches.js";
import type { Meter } from "../progress.js";
import { costOf, type Measure, type MeasureName, MEASURES } from "./measures.js";
import { plainSplitter, type Splitter } from "./splitter.js";
import { vectorSplitter } from "./vector-splitter.js";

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

/** By the length of the codes. */
const splitters: Splitter[] = [];

/** It is good until the next is opened, since its splitter is used again. */
export function openContest(codes: readonly Digits[], by: MeasureName, meter: Meter): Contest {
  const places = codes[0]!.length;
  const measure = MEASURES[by];
  const splitter = splitterFor(places, codes.length);
  splitter.useCodes(codes);
  return {
    splitter,
    measure,
    tolerance: (measure.tolerance ?? 0) * codes.length,
    win: winningReply(places),
    meter,
    work: splitter.workFor(codes.length),
    leader: codes[0]!,
    cost: Infinity,
    isLeaderPossible: true,
  };
}

function splitterFor(places: number, codes: number): Splitter {
  const room = splitters[places]?.room ?? 0;
  if (codes > room) {
    const fast = attempt(() => vectorSplitter(places, Math.max(codes, 4 * room)));
    splitters[places] = fast.ok ? fast.value : plainSplitter(places);
  }
  return splitters[places]!;
}

/** What a guess must cost less than to lead. For a higher guess, it is the same or less. */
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
      splitter.byReply(index * guess.length);
      meter(2 * work);
    }
    enter(contest, guess, index % LANES);
  }
}
