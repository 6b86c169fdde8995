import { secretsOf } from "../../house-rules.js";
import { barredLead, type CodeSpace, type Digits } from "../codes.js";
import type { CodeRoute } from "./beam.js";
import type { Clue } from "./clues.js";

/** Place by place. All paths of one length start equally likely, so it gives the fairer sample. */
export function byPlace(board: CodeSpace, clues: readonly Clue[]): CodeRoute {
  const secrets = secretsOf(board);
  const barred = barredLead(board);
  const uses = new Uint8Array(board.availablePegs.length);
  return {
    steps: board.secretLength,
    narrow(path, allowed) {
      if (path.length === 0 && barred >= 0) allowed[barred] = 0;
      narrowByMatches(secrets, clues, path, uses, allowed);
      narrowByBlacks(board, clues, path, 0, allowed);
    },
  };
}

/**
 * Chooses the colours first, in rising order, and then the place of each. Matches depend only on
 * the colours, and blacks then only on the places, so far fewer paths lead nowhere.
 */
export function coloursFirst(board: CodeSpace, clues: readonly Clue[]): CodeRoute {
  const secrets = secretsOf(board);
  const barred = barredLead(board);
  const places = board.secretLength;
  const uses = new Uint8Array(board.availablePegs.length);
  return {
    steps: 2 * places,
    narrow(path, allowed) {
      if (path.length < places) {
        allowed.fill(0, 0, path.at(-1) ?? 0);
        // Each peg still to come needs a higher colour of its own.
        if (secrets.distinct) allowed.fill(0, allowed.length - (places - path.length - 1));
        narrowByMatches(secrets, clues, path, uses, allowed);
        return;
      }
      uses.fill(0);
      for (let step = 0; step < path.length; step++) uses[path[step]!]! += step < places ? 1 : -1;
      for (let colour = 0; colour < uses.length; colour++)
        allowed[colour] = Math.min(uses[colour]!, 1);
      if (path.length === places && barred >= 0) allowed[barred] = 0;
      narrowByBlacks(board, clues, path, places, allowed);
    },
  };
}

/** Scratch space for `narrowByMatches`, with room for every place. */
const ranks = new Uint8Array(64);

// A clue that has all its key pegs forbids any colour that would score another, and one that needs
// a key peg from every place left forbids any that would not. So a whole path always fits.

function narrowByMatches(
  { secretLength, distinct }: CodeSpace,
  clues: readonly Clue[],
  path: Digits,
  uses: Uint8Array,
  allowed: Uint8Array,
): void {
  for (let colour = 0; colour < uses.length; colour++) uses[colour] = 0;
  for (let step = 0; step < path.length; step++) ranks[step] = uses[path[step]!]!++;
  if (distinct) for (const colour of path) allowed[colour] = 0;
  for (const { stock, matches } of clues) {
    let needed = matches;
    // The sign bit says whether the clue has a peg to pair with this one, with no branch to mispredict.
    for (let step = 0; step < path.length; step++)
      needed -= (ranks[step]! - stock[path[step]!]!) >>> 31;
    if (needed > 0 && needed < secretLength - path.length) continue;
    for (let colour = 0; colour < allowed.length; colour++) {
      const wouldScore = stock[colour]! > uses[colour]!;
      if (wouldScore === (needed === 0)) allowed[colour] = 0;
    }
  }
}

/** The places start at step `first` of the path. */
function narrowByBlacks(
  { secretLength }: CodeSpace,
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
