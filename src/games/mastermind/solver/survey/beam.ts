import type { Random } from "turnwise";
import { range } from "turnwise/base";
import { type CodeSpace, type Digits, isLower } from "../codes.js";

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
export interface CodeRoute {
  readonly steps: number;
  /** Clears the entries of `allowed` for the colours that cannot come next. */
  narrow(path: Digits, allowed: Uint8Array): void;
}

/** The paths of a route that are kept after some steps. */
interface Beam {
  readonly steps: number;
  /** They lie end to end, since tens of thousands of small arrays would be slow. */
  readonly paths: Uint8Array;
  readonly kept: number;
  /** How many paths each one stands for. */
  readonly weight: number;
  /** How many there were before the last step dropped any. */
  readonly count: number;
  readonly isCountExact: boolean;
}

const START: Beam = {
  steps: 0,
  paths: new Uint8Array(0),
  kept: 1,
  weight: 1,
  count: 1,
  isCountExact: true,
};

/**
 * Follows all the paths of a route together, dropping some at random whenever there are over
 * `width`. If it never has to, it lists every code. If it does, each path kept stands for those
 * dropped, which gives an unbiased estimate of the count (Rubinstein's stochastic enumeration).
 */
export function beamSearch(
  board: CodeSpace,
  route: CodeRoute,
  width: number,
  random: Random,
): Survey {
  let beam = START;
  while (beam.steps < route.steps) beam = advance(board, route, beam, width, random);
  return surveyFrom(board, beam);
}

/** The same search, given up as soon as its count cannot be exact. */
export function countingSearch(
  board: CodeSpace,
  route: CodeRoute,
  width: number,
  random: Random,
): Survey | undefined {
  let beam = START;
  while (beam.steps < route.steps) {
    if (beam.weight > 1) return undefined;
    beam = advance(board, route, beam, width, random);
  }
  return surveyFrom(board, beam);
}

function advance(
  board: CodeSpace,
  route: CodeRoute,
  { steps, paths, kept, weight }: Beam,
  width: number,
  random: Random,
): Beam {
  const colours = board.availablePegs.length;
  const allowed = new Uint8Array(colours);
  const path = range(steps);
  const onward = new Int32Array(kept * colours);
  let found = 0;
  for (let index = 0; index < kept; index++) {
    for (let at = 0; at < steps; at++) path[at] = paths[index * steps + at]!;
    route.narrow(path, allowed.fill(1));
    for (let colour = 0; colour < colours; colour++) {
      if (allowed[colour] === 1) onward[found++] = index * colours + colour;
    }
  }
  if (found > width) drawToFront(onward.subarray(0, found), width, random);
  const chosen = onward.subarray(0, Math.min(found, width));
  return {
    steps: steps + 1,
    paths: extend(paths, steps, chosen, colours),
    kept: chosen.length,
    weight: weight * Math.max(1, found / width),
    count: found * weight,
    isCountExact: weight === 1,
  };
}

/** A whole path ends with its code. */
function surveyFrom({ secretLength }: CodeSpace, beam: Beam): Survey {
  const { steps, paths, kept, weight, count, isCountExact } = beam;
  const blank = range(secretLength);
  const codes: Digits[] = [];
  for (let index = 0; index < kept; index++) {
    const code = blank.slice();
    const start = (index + 1) * steps - secretLength;
    for (let place = 0; place < secretLength; place++) code[place] = paths[start + place]!;
    codes.push(code);
  }
  const isComplete = weight === 1;
  if (isComplete) codes.sort((one, other) => (isLower(one, other) ? -1 : 1));
  return { codes, isComplete, count: Math.round(count), isCountExact };
}

function drawToFront(items: Int32Array, draws: number, random: Random): void {
  for (let drawn = 0; drawn < draws; drawn++) {
    const chosen = drawn + random.int(items.length - drawn);
    const item = items[chosen]!;
    items[chosen] = items[drawn]!;
    items[drawn] = item;
  }
}

/** Each of `onward` is a path's index times `colours`, plus the colour that comes next. */
function extend(
  paths: Uint8Array,
  length: number,
  onward: Int32Array,
  colours: number,
): Uint8Array<ArrayBuffer> {
  const longer = new Uint8Array(onward.length * (length + 1));
  let end = 0;
  for (const next of onward) {
    const start = Math.floor(next / colours) * length;
    for (let at = 0; at < length; at++) longer[end++] = paths[start + at]!;
    longer[end++] = next % colours;
  }
  return longer;
}
