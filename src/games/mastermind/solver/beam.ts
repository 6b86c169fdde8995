import type { Random } from "../../../core/random.js";
import type { Clue } from "./clues.js";
import { type Board, type Digits, isLower } from "./codes.js";

/** The codes that fit some clues, as far as they could be found. */
export interface Survey {
  /** All of them, lowest first, if `isComplete`. Otherwise a sample, which may be empty. */
  readonly codes: readonly Digits[];
  readonly isComplete: boolean;
  /** How many there are. An estimate of 0 says only that none was found. */
  readonly count: number;
  readonly isCountExact: boolean;
}

/** A way to build codes, a colour at a time. */
export interface Route {
  readonly steps: number;
  /** Strikes out the colours that cannot come next. */
  narrow(path: Digits, allowed: Uint8Array): void;
}

/**
 * Follows all the paths of a route together, dropping some at random whenever there are over
 * `width`. If it never has to, it lists every code. If it does, each path kept stands for those
 * dropped, which gives an unbiased estimate of the count (Rubinstein's stochastic enumeration).
 */
export function beamSearch(board: Board, route: Route, width: number, random: Random): Survey {
  const colours = board.availablePegs.length;
  const allowed = new Uint8Array(colours);
  let paths: Digits[] = [[]];
  let count = 1;
  let weight = 1;
  let isCountExact = true;

  for (let step = 0; step < route.steps; step++) {
    const onward: number[] = [];
    for (const [index, path] of paths.entries()) {
      route.narrow(path, allowed.fill(1));
      for (let colour = 0; colour < colours; colour++) {
        if (allowed[colour] === 1) onward.push(index * colours + colour);
      }
    }
    count = onward.length * weight;
    isCountExact = weight === 1;
    if (onward.length > width) {
      weight *= onward.length / width;
      keepAtRandom(onward, width, random);
    }
    const before = paths;
    paths = onward.map((next) => [...before[Math.floor(next / colours)]!, next % colours]);
  }

  const codes = paths.map((path) => path.slice(-board.secretLength));
  const isComplete = weight === 1;
  if (isComplete) codes.sort((one, other) => (isLower(one, other) ? -1 : 1));
  return { codes, isComplete, count: Math.round(count), isCountExact };
}

/** Place by place. All paths of one length start equally likely, so it gives the fairer sample. */
export function byPlace(board: Board, clues: readonly Clue[]): Route {
  const uses = new Uint8Array(board.availablePegs.length);
  return {
    steps: board.secretLength,
    narrow(path, allowed) {
      narrowByMatches(board, clues, path, uses, allowed);
      narrowByBlacks(board, clues, path, 0, allowed);
    },
  };
}

/**
 * First the colours, in rising order, and then the place of each. Matches depend only on the one
 * and blacks then only on the other, so far fewer paths lead nowhere.
 */
export function coloursFirst(board: Board, clues: readonly Clue[]): Route {
  const places = board.secretLength;
  const uses = new Uint8Array(board.availablePegs.length);
  return {
    steps: 2 * places,
    narrow(path, allowed) {
      if (path.length < places) {
        allowed.fill(0, 0, path.at(-1) ?? 0);
        narrowByMatches(board, clues, path, uses, allowed);
        return;
      }
      uses.fill(0);
      for (let step = 0; step < path.length; step++) uses[path[step]!]! += step < places ? 1 : -1;
      for (let colour = 0; colour < uses.length; colour++)
        allowed[colour] = Math.min(uses[colour]!, 1);
      narrowByBlacks(board, clues, path, places, allowed);
    },
  };
}

// A clue that has all its key pegs forbids any colour that would score another, and one that needs
// a key peg from every place left forbids any that would not. So a whole path always fits.

function narrowByMatches(
  { secretLength, distinct }: Board,
  clues: readonly Clue[],
  path: Digits,
  uses: Uint8Array,
  allowed: Uint8Array,
): void {
  uses.fill(0);
  const ranks = path.map((colour) => uses[colour]!++);
  if (distinct) for (const colour of path) allowed[colour] = 0;
  for (const { stock, matches } of clues) {
    let needed = matches;
    for (let step = 0; step < path.length; step++)
      needed -= Number(stock[path[step]!]! > ranks[step]!);
    if (needed > 0 && needed < secretLength - path.length) continue;
    for (let colour = 0; colour < allowed.length; colour++) {
      const wouldScore = stock[colour]! > uses[colour]!;
      if (wouldScore === (needed === 0)) allowed[colour] = 0;
    }
  }
}

/** The places start at step `first` of the path. */
function narrowByBlacks(
  { secretLength }: Board,
  clues: readonly Clue[],
  path: Digits,
  first: number,
  allowed: Uint8Array,
): void {
  const next = path.length - first;
  for (const { guess, blacks } of clues) {
    let needed = blacks;
    for (let place = 0; place < next; place++)
      needed -= Number(path[first + place] === guess[place]);
    const scorer = guess[next]!;
    if (needed === 0) allowed[scorer] = 0;
    else if (needed === secretLength - next) allowed.fill(0, 0, scorer).fill(0, scorer + 1);
  }
}

function keepAtRandom(items: number[], most: number, random: Random): void {
  for (let kept = 0; kept < most; kept++) {
    const chosen = kept + random.int(items.length - kept);
    [items[kept], items[chosen]] = [items[chosen]!, items[kept]!];
  }
  items.length = most;
}
