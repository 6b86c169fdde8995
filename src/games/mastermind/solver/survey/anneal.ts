import type { Random } from "turnwise";
import { range } from "turnwise/base";
import { secretsOf } from "../../house-rules.js";
import { drawCode } from "../../options.js";
import { areSame, barredLead, type CodeSpace, type Digits, toDigits } from "../codes.js";
import type { Clue } from "./clues.js";

/** What a step costs besides its pass over the clues, counted in clues. */
const STEP_OVERHEAD = 25;
const STEPS_PER_COOLING = 20_000;
/** Temperatures for one clue. The noise in the error grows with the root of their number. */
const HOT = 0.14;
const COLD = 0.05;
const NOWHERE = -1;

/** The code that came nearest to fitting the clues. It is never one that has been guessed. */
export interface Nearest {
  readonly code: Digits;
  readonly fits: boolean;
}

/**
 * Simulated annealing, for boards where a search peg by peg meets its dead ends too late. A step
 * recolours one peg or swaps two; the error is how many key pegs the clues would be out by.
 */
export function anneal(
  board: CodeSpace,
  clues: readonly Clue[],
  budget: number,
  random: Random,
): Nearest {
  const { distinct } = secretsOf(board);
  const barred = barredLead(board);
  const walker = startWalker(board, clues, random);
  const { code, uses } = walker;
  const scale = Math.sqrt(clues.length);
  let error = errorOf(walker);
  let nearest = { code: code.slice(), error: Infinity };

  const steps = budget / (clues.length + STEP_OVERHEAD);
  for (let step = 0; step < steps && nearest.error > 0; step++) {
    const place = random.int(code.length);
    const old = code[place]!;
    const other = random.int(2) === 0 ? random.int(code.length) : NOWHERE;
    const colour = other === NOWHERE ? random.int(uses.length) : code[other]!;
    const partner = distinct ? code.indexOf(colour) : other;
    if ((place === 0 && colour === barred) || (partner === 0 && old === barred)) continue;

    recolour(walker, place, colour);
    if (partner !== NOWHERE) recolour(walker, partner, old);
    const after = errorOf(walker);
    const cooled = (step % STEPS_PER_COOLING) / STEPS_PER_COOLING;
    const temperature = scale * (HOT + (COLD - HOT) * cooled);
    if (after <= error || happens(Math.exp((error - after) / temperature), random)) {
      error = after;
    } else {
      if (partner !== NOWHERE) recolour(walker, partner, colour);
      recolour(walker, place, old);
    }
    if (
      error < nearest.error &&
      (error === 0 || !clues.some(({ guess }) => areSame(guess, code)))
    ) {
      nearest = { code: code.slice(), error };
    }
  }
  return { code: nearest.code, fits: nearest.error === 0 };
}

function happens(chance: number, random: Random): boolean {
  return random.int(2 ** 30) < chance * 2 ** 30;
}

/** A code, with how far each clue is out for it. */
interface Walker {
  readonly code: number[];
  readonly uses: Int32Array;
  /** Each clue's peg at each place, and each clue's count of each colour. */
  readonly pegs: readonly Int8Array[];
  readonly stocks: readonly Int8Array[];
  readonly extraBlacks: Int8Array;
  readonly extraMatches: Int8Array;
}

function startWalker(board: CodeSpace, clues: readonly Clue[], random: Random): Walker {
  const places = range(board.secretLength);
  const colours = range(board.availablePegs.length);
  const code = [...toDigits(board, drawCode(secretsOf(board), places.length, random))];
  const uses = new Int32Array(colours.length);
  for (const colour of code) uses[colour]!++;
  const column = (read: (clue: Clue) => number): Int8Array => Int8Array.from(clues, read);
  return {
    code,
    uses,
    pegs: places.map((place) => column(({ guess }) => guess[place]!)),
    stocks: colours.map((colour) => column(({ stock }) => stock[colour]!)),
    extraBlacks: column(
      ({ guess, blacks }) => places.filter((place) => guess[place] === code[place]).length - blacks,
    ),
    extraMatches: column(({ stock, matches }) =>
      stock.reduce((sum, held, colour) => sum + Math.min(held, uses[colour]!), -matches),
    ),
  };
}

function recolour(walker: Walker, place: number, colour: number): void {
  const { code, uses, extraBlacks, extraMatches } = walker;
  const old = code[place]!;
  code[place] = colour;
  const [lostRank, wonRank] = [--uses[old]!, uses[colour]!++];
  const [pegs, lost, won] = [walker.pegs[place]!, walker.stocks[old]!, walker.stocks[colour]!];
  for (let clue = 0; clue < pegs.length; clue++) {
    extraBlacks[clue]! += Number(pegs[clue] === colour) - Number(pegs[clue] === old);
    extraMatches[clue]! += Number(won[clue]! > wonRank) - Number(lost[clue]! > lostRank);
  }
}

function errorOf({ extraBlacks, extraMatches }: Walker): number {
  let error = 0;
  for (let clue = 0; clue < extraBlacks.length; clue++) {
    error += Math.abs(extraBlacks[clue]!) + Math.abs(extraMatches[clue]!);
  }
  return error;
}
