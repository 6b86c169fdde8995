import { range } from "../../../core/sequences.js";
import type { Board, Digits } from "./codes.js";

/** Past this there are too many orders of the places to try, and only swaps of two are used. */
const MOST_PLACES_TO_PERMUTE = 6;
const UNPLAYED = -1;

/** A reordering of places with a renaming of colours that leaves every guess so far as it is. */
interface Relabelling {
  /** For each place, the one that its peg comes from. */
  readonly places: readonly number[];
  /** For each colour its new name, or `UNPLAYED` where no guess has had it. */
  readonly colours: readonly number[];
}

/**
 * The relabellings that the guesses so far have not broken, the identity first. Each maps the
 * possible codes onto themselves, so a guess and its image are equally good by any measure.
 */
export type Symmetry = readonly Relabelling[];

export function fullSymmetry({ secretLength, availablePegs }: Board): Symmetry {
  const identity = range(secretLength);
  const orders = secretLength <= MOST_PLACES_TO_PERMUTE ? permutations(identity) : swaps(identity);
  const colours = availablePegs.map(() => UNPLAYED);
  return orders.map((places) => ({ places, colours }));
}

export function symmetryAfter(symmetry: Symmetry, guess: Digits): Symmetry {
  const unbroken: Relabelling[] = [];
  for (const { places, colours: before } of symmetry) {
    const colours = before.slice();
    const fixesGuess = guess.every((image, place) => {
      const colour = guess[places[place]!]!;
      if (colours[colour] === UNPLAYED && !colours.includes(image)) colours[colour] = image;
      return colours[colour] === image;
    });
    if (fixesGuess) unbroken.push({ places, colours });
  }
  return unbroken;
}

/**
 * Tells which guesses need be tried. It passes over a guess only for a lower one that is just as
 * good, so the lowest of the best is always kept, and ties fall as they would without it.
 */
export interface Representatives {
  /** Whether to try guesses that start with the first `place` pegs of `guess` and then `colour`. */
  mayFollow(guess: Digits, place: number, colour: number): boolean;
  /** Whether no relabelling makes this guess lower. */
  isLowest(guess: Digits): boolean;
}

export function representatives(
  { availablePegs, distinct }: Board,
  symmetry: Symmetry,
  possible: readonly Digits[],
): Representatives {
  const isAlive = availablePegs.map(() => false);
  for (const code of possible) for (const colour of code) isAlive[colour] = true;

  // Colours in no possible code are interchangeable, and so are the others that are yet unplayed.
  const dead: number[] = [];
  const fresh: number[] = [];
  const peers = isAlive.map((alive, colour) => {
    if (alive && symmetry[0]!.colours[colour] !== UNPLAYED) return undefined;
    const group = alive ? fresh : dead;
    group.push(colour);
    return group;
  });
  const previousPeer = peers.map((group, colour) => group?.[group.indexOf(colour) - 1] ?? -1);

  function mayFollow(guess: Digits, place: number, colour: number): boolean {
    const peer = previousPeer[colour]!;
    if (distinct && occursBefore(guess, place, colour)) return false;
    if (peer === -1) return true;
    // Where pegs may repeat, one dead colour can stand in for them all.
    return (distinct || isAlive[colour]!) && occursBefore(guess, place, peer);
  }

  const image: number[] = [];

  /** Peers take their names in order of appearance, which gives the lowest image. */
  function lowers({ places, colours }: Relabelling, guess: Digits): boolean {
    let deadNamed = 0;
    let freshNamed = 0;
    for (let place = 0; place < guess.length; place++) {
      const colour = guess[places[place]!]!;
      let first = 0;
      while (guess[places[first]!] !== colour) first++;

      if (first < place) image[place] = image[first]!;
      else if (peers[colour] === dead) image[place] = dead[distinct ? deadNamed++ : 0]!;
      else if (peers[colour] === fresh) image[place] = fresh[freshNamed++]!;
      else image[place] = colours[colour]!;
      if (image[place] !== guess[place]) return image[place]! < guess[place]!;
    }
    return false;
  }

  function isLowest(guess: Digits): boolean {
    for (const relabelling of symmetry) if (lowers(relabelling, guess)) return false;
    return true;
  }

  return { mayFollow, isLowest };
}

function occursBefore(guess: Digits, place: number, colour: number): boolean {
  for (let earlier = 0; earlier < place; earlier++) if (guess[earlier] === colour) return true;
  return false;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

function swaps(identity: readonly number[]): (readonly number[])[] {
  const swapped = identity.flatMap((one) =>
    range(one).map((other) => identity.with(one, other).with(other, one)),
  );
  return [identity, ...swapped];
}
