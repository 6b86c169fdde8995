import type { Random } from "turnwise";
import { range } from "turnwise/base";
import { type CodeSpace, type Digits, isLower } from "./codes.js";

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
  const colours = board.availablePegs.length;
  const allowed = new Uint8Array(colours);
  // The paths of one length lie end to end, since tens of thousands of small arrays would be slow.
  let paths = new Uint8Array(0);
  let kept = 1;
  let count = 1;
  let weight = 1;
  let isCountExact = true;

  for (let step = 0; step < route.steps; step++) {
    const path = range(step);
    const onward = new Int32Array(kept * colours);
    let found = 0;
    for (let index = 0; index < kept; index++) {
      for (let at = 0; at < step; at++) path[at] = paths[index * step + at]!;
      route.narrow(path, allowed.fill(1));
      for (let colour = 0; colour < colours; colour++) {
        if (allowed[colour] === 1) onward[found++] = index * colours + colour;
      }
    }
    count = found * weight;
    isCountExact = weight === 1;
    kept = Math.min(found, width);
    if (found > width) {
      weight *= found / width;
      drawToFront(onward.subarray(0, found), width, random);
    }
    paths = extend(paths, step, onward.subarray(0, kept), colours);
  }

  const places = range(board.secretLength);
  const codes = range(kept).map((index) => {
    const start = (index + 1) * route.steps - places.length;
    return places.map((place) => paths[start + place]!);
  });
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
