import { range } from "../../../core/sequences.js";
import { type CodeSet, leastTotal, type Workspace } from "./bounds.js";
import { winningReply } from "./codes.js";
import { isLowest, representatives, type Symmetry } from "./symmetry.js";

/** A guess that is worth a closer look. */
export interface Candidate {
  readonly guess: number;
  /** No strategy that starts with it has a lower total. */
  readonly floor: number;
  /** Lower is likelier to be best. It only orders the search. */
  readonly promise: number;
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
    let promise = 0;
    for (let reply = 0; reply < win; reply++) {
      const part = sizes[reply]!;
      sizes[reply] = 0;
      // A guess that leaves the whole set has been wasted.
      floor += part === size ? bound : floors[part]!;
      promise += part * Math.sqrt(part);
    }
    if (floor < bound) candidates.push({ guess, floor, promise });
  }
  meter(codes.length * size);
  return { candidates: candidates.toSorted((one, other) => one.promise - other.promise), floors };
}
