import { range } from "turnwise/base";
import { winningReply } from "../codes.js";
import { isLowest, representatives, type Symmetry } from "../symmetry.js";
import { type CodeSet, leastTotal, UNSOLVABLE, type Workspace } from "./bounds.js";

/** A guess that is worth a closer look. */
export interface Candidate {
  readonly guess: number;
  /** No strategy that starts with it has a lower total. */
  readonly floor: number;
  /** Lower is likelier to be best. It only orders the search. */
  readonly estimate: number;
}

/** The guesses that might solve a set for less than `bound`, likeliest first. */
export interface Shortlist {
  readonly candidates: readonly Candidate[];
  /** By size, a floor for any part of the set. */
  readonly floors: readonly number[];
}

/** Sifts the guesses by their number of parts, then by symmetry, then by the sizes of the parts. */
export function shortlist(
  { board, codes, table, meter }: Workspace,
  set: CodeSet,
  symmetry: Symmetry,
  left: number,
  bound: number,
): Shortlist {
  const size = set.length;
  const win = winningReply(board.secretLength);
  const branching = table.countParts(set);
  const floors = range(size + 1).map((part) => leastTotal(part, 1, branching, left - 1));
  // A guess that leaves the whole set has been wasted.
  floors[size] = UNSOLVABLE;
  const partsNeeded = (unfound: number): number => {
    let parts = 1;
    while (parts <= branching && size + leastTotal(unfound, parts, branching, left - 1) >= bound) {
      parts++;
    }
    return parts;
  };
  const neededWithin = partsNeeded(size - 1);
  const neededWithout = partsNeeded(size);

  const possible = set.map((code) => codes[code]!);
  const kept = representatives(board, symmetry, possible);
  const { replies } = table;
  const sizes = new Int32Array(win + 1);
  const candidates: Candidate[] = [];

  for (let guess = 0, member = 0; guess < codes.length; guess++) {
    const isMember = member < size && set[member] === guess;
    if (isMember) member++;
    if (table.partsOf(guess) < (isMember ? neededWithin : neededWithout)) continue;
    if (!isLowest(kept, codes[guess]!)) continue;

    const row = guess * codes.length;
    for (let index = 0; index < size; index++) sizes[replies[row + set[index]!]!]!++;
    let floor = size;
    for (let reply = 0; reply < win; reply++) floor += floors[sizes[reply]!]!;
    if (floor < bound) candidates.push({ guess, floor, estimate: estimateOf(sizes) });
    for (let reply = 0; reply <= win; reply++) sizes[reply] = 0;
  }
  meter(codes.length * size);
  return { candidates: candidates.toSorted((one, other) => one.estimate - other.estimate), floors };
}

/** A part of n codes takes about n^1.5 guesses in all, near enough to order the search by. */
function estimateOf(sizes: Int32Array): number {
  let estimate = 0;
  for (let reply = 0; reply < sizes.length - 1; reply++) {
    estimate += sizes[reply]! * Math.sqrt(sizes[reply]!);
  }
  return estimate;
}
