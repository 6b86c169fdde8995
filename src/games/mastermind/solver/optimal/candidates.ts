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

/**
 * The guesses for a set, in tiers by their number of parts. The search takes the highest tier first,
 * and what it finds there most often rules out the others before they are looked at.
 */
export interface Shortlist {
  /** The most parts that a guess makes, leaving out the win. */
  readonly branching: number;
  /** By size, a floor for any part of the set. */
  readonly floors: readonly number[];
  /** The guesses with so many parts that might solve the set for less than `bound`, likeliest first. */
  readonly tier: (parts: number, bound: number) => readonly Candidate[];
}

export function shortlist(
  { board, codes, table, meter }: Workspace,
  set: CodeSet,
  symmetry: Symmetry,
  left: number,
): Shortlist {
  const size = set.length;
  const win = winningReply(board.secretLength);
  const { replies, rowLength } = table;
  const branching = table.countParts(set);
  const partsOf = table.parts.slice();
  const floors = range(size + 1).map((part) => leastTotal(part, 1, branching, left - 1));
  // A guess that leaves the whole set has been wasted.
  floors[size] = UNSOLVABLE;
  const kept = representatives(
    board,
    symmetry,
    set.map((code) => codes[code]!),
  );
  const sizes = new Int32Array(win + 1);

  function tier(parts: number, bound: number): Candidate[] {
    const mayBeat = (unfound: number): boolean =>
      size + leastTotal(unfound, parts, branching, left - 1) < bound;
    const candidates: Candidate[] = [];
    function consider(guess: number): void {
      if (partsOf[guess] !== parts || !isLowest(kept, codes[guess]!)) return;
      for (let index = 0; index < size; index++)
        sizes[replies[set[index]! * rowLength + guess]!]!++;
      let floor = size;
      for (let reply = 0; reply < win; reply++) floor += floors[sizes[reply]!]!;
      if (floor < bound) candidates.push({ guess, floor, estimate: estimateOf(sizes) });
      for (let reply = 0; reply <= win; reply++) sizes[reply] = 0;
      meter(size);
    }

    // A member of the set may win at once, and so can do with fewer parts than an outsider.
    if (mayBeat(size)) {
      for (let guess = -1; (guess = partsOf.indexOf(parts, guess + 1)) >= 0;) consider(guess);
    } else if (mayBeat(size - 1)) set.forEach(consider);
    return candidates.toSorted((one, other) => one.estimate - other.estimate);
  }

  return { branching, floors, tier };
}

/** A part of n codes takes about n^1.5 guesses in all, near enough to order the search by. */
function estimateOf(sizes: Int32Array): number {
  let estimate = 0;
  for (let reply = 0; reply < sizes.length - 1; reply++) {
    estimate += sizes[reply]! * Math.sqrt(sizes[reply]!);
  }
  return estimate;
}
