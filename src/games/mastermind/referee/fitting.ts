import type { Random } from "turnwise";
import { range, take } from "turnwise/base";
import { choices } from "../../../base/sequences.js";
import { score } from "../score.js";
import type { Code, Peg } from "../values.js";
import type { Board } from "./table.js";

/** Past this many sets of one size, the search for the very fewest gives way to a quick one. */
const MOST_SETS = 1000;

/** As much of a score as a program shows. `total` is black and white together. */
export interface Clue {
  readonly guess: Code;
  readonly black?: number;
  readonly white?: number;
  readonly total?: number;
}

export function clueFor(secret: Code, guess: Code): Required<Clue> {
  const pegs = score(secret, guess);
  const black = pegs.filter((peg) => peg === "BLACK").length;
  return { guess, black, white: pegs.length - black, total: pegs.length };
}

export function fits(secret: Code, clue: Clue): boolean {
  const right = clueFor(secret, clue.guess);
  return (["black", "white", "total"] as const).every(
    (part) => (clue[part] ?? right[part]) === right[part],
  );
}

/** The clues without their whites, which programs get wrong wherever there are some to count. */
export function blacksOf(clues: readonly Clue[]): Clue[] {
  return clues.map(({ guess, black, white }) => ({
    guess,
    black,
    white: black === 0 && white === 0 ? 0 : undefined,
  }));
}

/**
 * A secret that fits every clue, if there is one. The set of all such is never held: each peg placed
 * adds at most one to a count, so a beginning that has too many, or cannot catch up, is dropped.
 */
export function findFitting(
  { length, availablePegs, distinct, neverFirst }: Board,
  clues: readonly Clue[],
  random?: Random,
): Code | undefined {
  const orders = range(length).map(() => random?.shuffle(availablePegs) ?? availablePegs);
  const totals = clues.map(
    ({ black, white, total }) =>
      total ?? (black === undefined || white === undefined ? undefined : black + white),
  );

  function complete(code: Code, blacks: number[], common: number[]): Code | undefined {
    const toPlace = length - code.length;
    const canReach = (have: number, want: number = have): boolean =>
      have <= want && want <= have + toPlace;
    const isAlive = clues.every(
      ({ black }, index) =>
        canReach(blacks[index]!, black) && canReach(common[index]!, totals[index]),
    );
    if (!isAlive) return undefined;
    if (toPlace === 0) return clues.every((clue) => fits(code, clue)) ? code : undefined;

    for (const peg of orders[code.length]!) {
      const already = timesIn(code, peg);
      if ((distinct && already > 0) || (code.length === 0 && peg === neverFirst)) continue;
      const found = complete(
        [...code, peg],
        clues.map(({ guess }, index) => blacks[index]! + Number(guess[code.length] === peg)),
        clues.map(({ guess }, index) => common[index]! + Number(timesIn(guess, peg) > already)),
      );
      if (found !== undefined) return found;
    }
    return undefined;
  }

  const none = clues.map(() => 0);
  return complete([], none, none);
}

/** Of clues that no secret fits, the fewest that none fits. */
export function fewestClashing<Each extends Clue>(board: Board, clues: readonly Each[]): Each[] {
  const clash = (some: readonly Clue[]): boolean => findFitting(board, some) === undefined;
  let needed = [...clues];
  for (const clue of clues.toReversed()) {
    const rest = needed.filter((other) => other !== clue);
    if (clash(rest)) needed = rest;
  }
  for (let size = 1; size < needed.length; size++) {
    const fewer = take(choices(clues, size), MOST_SETS).find(clash);
    if (fewer !== undefined) return fewer;
  }
  return needed;
}

function timesIn(code: Code, peg: Peg): number {
  let times = 0;
  for (const each of code) if (each === peg) times++;
  return times;
}
