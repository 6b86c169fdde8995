import { range } from "turnwise/base";
import { barredLead, type CodeSpace, type Digits } from "./codes.js";

/** Past this there are too many orders of the places to try, and only swaps of two are used. */
const MOST_PLACES_TO_PERMUTE = 6;
const UNPLAYED = -1;
const FREE = -1;
const NEVER = -2;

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

/** What the player knows: the codes still possible, lowest first, and what is still symmetric. */
export interface CodePosition {
  readonly possible: readonly Digits[];
  readonly symmetry: Symmetry;
}

export function fullSymmetry(board: CodeSpace): Symmetry {
  const { secretLength, availablePegs } = board;
  const identity = range(secretLength);
  const orders = secretLength <= MOST_PLACES_TO_PERMUTE ? permutations(identity) : swaps(identity);
  // A colour that may not come first is like no other, and then neither is the first place.
  const barred = barredLead(board);
  const colours = availablePegs.map((_, colour) => (colour === barred ? colour : UNPLAYED));
  return orders
    .filter((places) => barred < 0 || places[0] === 0)
    .map((places) => ({ places, colours }));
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
  readonly symmetry: Symmetry;
  readonly distinct: boolean;
  /** The colour with which no guess may begin, or −1. It has no peers. */
  readonly barred: number;
  /** The colours in no possible code. They are peers: any one does as well as another. */
  readonly dead: readonly number[];
  /** The other colours that no guess has had, which are peers too. */
  readonly fresh: readonly number[];
  /** For each colour, `dead`, `fresh` or neither. */
  readonly peers: readonly (readonly number[] | undefined)[];
  /** For each colour, the peer that a guess must have before it, or `FREE` or `NEVER`. */
  readonly awaits: readonly number[];
}

export function representatives(
  board: CodeSpace,
  symmetry: Symmetry,
  possible: readonly Digits[],
): Representatives {
  const { availablePegs, distinct } = board;
  const barred = barredLead(board);
  const isAlive = coloursIn(possible, availablePegs.length);
  const dead: number[] = [];
  const fresh: number[] = [];
  const peers: (number[] | undefined)[] = [];
  const awaits: number[] = [];
  for (let colour = 0; colour < availablePegs.length; colour++) {
    const image = symmetry[0]!.colours[colour];
    const isDead = isAlive[colour] === 0 && colour !== barred;
    const group = isDead ? dead : image === UNPLAYED ? fresh : undefined;
    // Where pegs may repeat, one dead colour can stand in for them all.
    const isSpare = group === dead && dead.length > 0 && !distinct;
    awaits.push(isSpare ? NEVER : (group?.at(-1) ?? FREE));
    peers.push(group);
    group?.push(colour);
  }
  return { symmetry, distinct, barred, dead, fresh, peers, awaits };
}

/** 1 for each colour that one of the codes has, and otherwise 0. */
function coloursIn(codes: readonly Digits[], colours: number): Uint8Array {
  const isFound = new Uint8Array(colours);
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index]!;
    for (let place = 0; place < code.length; place++) isFound[code[place]!] = 1;
  }
  return isFound;
}

/** Whether to try guesses that go on with this colour, after pegs with these `uses` of each. */
export function mayFollow(kept: Representatives, uses: Int32Array, colour: number): boolean {
  if (kept.distinct && uses[colour]! > 0) return false;
  const peer = kept.awaits[colour]!;
  return peer === FREE || (peer !== NEVER && uses[peer]! > 0);
}

/** Whether no relabelling makes this guess lower. */
export function isLowest(kept: Representatives, guess: Digits): boolean {
  for (const relabelling of kept.symmetry) if (lowers(kept, relabelling, guess)) return false;
  return true;
}

/** Peers take their names in order of appearance, which gives the lowest image. */
function lowers(kept: Representatives, { places, colours }: Relabelling, guess: Digits): boolean {
  const { dead, fresh, peers, distinct } = kept;
  let deadNamed = 0;
  let freshNamed = 0;
  for (let place = 0; place < guess.length; place++) {
    const colour = guess[places[place]!]!;
    let image = colours[colour]!;
    if (peers[colour] === dead) {
      image = dead[distinct ? deadNamed++ : 0]!;
    } else if (peers[colour] === fresh) {
      let first = 0;
      while (guess[places[first]!] !== colour) first++;
      // So far the image equals the guess, so a name given earlier can be read there.
      image = first < place ? guess[first]! : fresh[freshNamed++]!;
    }
    if (image !== guess[place]) return image < guess[place]!;
  }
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
