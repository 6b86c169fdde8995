import { type Board, type Digits, listReplies } from "./codes.js";
import { splitter } from "./splitter.js";
import { representatives, type Symmetry } from "./symmetry.js";

/** The strategies that look one guess ahead, or not at all. */
export type Heuristic = "simple" | Measure;

/** The ways to judge a guess by the sizes of its parts. */
type Measure = "knuth" | "expected" | "entropy" | "parts";

/** What the player knows: the codes still possible, lowest first, and what is still symmetric. */
export interface Position {
  readonly possible: readonly Digits[];
  readonly symmetry: Symmetry;
}

/** Is told of work as it is done, in units of a few nanoseconds. False asks for an early end. */
export type Meter = (work: number) => boolean;

/**
 * The cost of a guess with one more part. Each is shifted and scaled, which keeps the order of
 * guesses, so that a part of one code is free: the cost then never falls, and 0 cannot be beaten.
 */
const ADD_PART: Readonly<Record<Measure, (cost: number, size: number) => number>> = {
  knuth: (cost, size) => Math.max(cost, size - 1),
  expected: (cost, size) => cost + size * (size - 1),
  entropy: (cost, size) => cost + size * Math.log2(size),
  parts: (cost, size) => cost + size - 1,
};

const ENTROPY_TOLERANCE = 1e-9;

/**
 * The heuristic's guess: a tie goes to a possible code, then to the lowest. If the meter ends the
 * search, it is the best so far.
 */
export function chooseGuess(
  board: Board,
  { possible, symmetry }: Position,
  heuristic: Heuristic,
  meter: Meter,
): Digits {
  if (heuristic === "simple" || possible.length <= 2) return possible[0]!;
  const contest = openContest(board, possible, heuristic, meter);
  const kept = representatives(board, symmetry, possible);

  // Only a better guess displaces an earlier one, so the order of entry settles ties.
  for (const code of possible) {
    if (!kept.isLowest(code)) continue;
    code.forEach((colour, place) => contest.lay(place, colour));
    if (!contest.enter()) return contest.winner();
  }

  const { guess } = contest;
  const colours = board.availablePegs.length;
  const last = board.secretLength - 1;
  // `mayFollow` does all that the identity would.
  const hasPlaceSymmetry = symmetry.length > 1;

  function enterAllFrom(place: number): boolean {
    for (let colour = 0; colour < colours; colour++) {
      if (!kept.mayFollow(guess, place, colour)) continue;
      contest.lay(place, colour);
      if (place < last) {
        if (!enterAllFrom(place + 1)) return false;
      } else if (hasPlaceSymmetry && !kept.isLowest(guess)) {
        if (!meter(symmetry.length)) return false;
      } else if (!contest.enter()) return false;
    }
    return true;
  }

  enterAllFrom(0);
  return contest.winner();
}

interface Contest {
  readonly guess: Digits;
  lay(place: number, colour: number): void;
  /** Judges the guess that was laid, and says whether to go on. */
  enter(): boolean;
  winner(): Digits;
}

function openContest(
  board: Board,
  codes: readonly Digits[],
  measure: Measure,
  meter: Meter,
): Contest {
  const split = splitter(board, codes);
  const addPart = ADD_PART[measure];
  const tolerance = measure === "entropy" ? ENTROPY_TOLERANCE * codes.length : 0;
  const replies = listReplies(board.secretLength);
  let winner = codes[0]!;
  let toBeat = Infinity;

  function enter(): boolean {
    let cost = 0;
    let largest = 0;
    let asked = 0;
    for (let unseen = codes.length; unseen > 0 && cost < toBeat; asked++) {
      const reply = replies[asked]!;
      const size = split.partSize(reply.blacks, reply.matches);
      unseen -= size;
      if (size < 2) continue;
      cost = addPart(cost, size);
      // The next guess is much like this one, so its largest part is likely to be the same.
      // Asking for that first ends most entries at once.
      if (size > largest) {
        largest = size;
        for (let index = asked; index > 0; index--) replies[index] = replies[index - 1]!;
        replies[0] = reply;
      }
    }
    if (cost < toBeat) {
      winner = split.guess.slice();
      toBeat = cost - tolerance;
    }
    return toBeat > 0 && meter((asked + board.secretLength) * split.words);
  }

  return { guess: split.guess, lay: split.lay, enter, winner: () => winner };
}
