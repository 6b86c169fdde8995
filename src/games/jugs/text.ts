import { err, ok, styled, type Text } from "turnwise";
import { count, listOf, quote } from "turnwise/base";
import { drawJugs } from "./drawing.js";
import { goalInWords } from "./goal.js";
import {
  flowBetween,
  isEmptying,
  isFilling,
  OUTSIDE,
  type PlayerMsg,
  type Puzzle,
} from "./puzzle.js";

// A hyphen straight after the first number parts the two; anywhere else it is a minus sign.
const POUR = /^#?(-?\d+)(?:\s*(?:->|→|>|,|to)\s*|\s+|-)#?(-?\d+)$/i;
const FILL = /^f(?:ill)?\s*#?(-?\d+)$/i;
const EMPTY = /^e(?:mpty)?\s*#?(-?\d+)$/i;

export const text: Text<Puzzle, PlayerMsg> = {
  howToMove: 'Type "1 0" to pour jug #1 into jug #0, until one is empty or the other is full.',

  render: (puzzle) => [drawJugs(puzzle), "\n\nGoal: ", styled("yellow", describeGoal(puzzle)), "."],

  prompt: (puzzle) => `${listOf(["Pour (from to)", ...otherMoves(puzzle, "N")], "or")}: `,

  parse(line, puzzle) {
    const [, from, to] = POUR.exec(line) ?? [];
    if (from !== undefined && to !== undefined) return ok({ from: asIndex(from), to: asIndex(to) });

    const [, filled] = FILL.exec(line) ?? [];
    if (filled !== undefined)
      return puzzle.tap
        ? ok({ from: OUTSIDE, to: asIndex(filled) })
        : err("This puzzle has no tap.");
    const [, emptied] = EMPTY.exec(line) ?? [];
    if (emptied !== undefined)
      return puzzle.drain
        ? ok({ from: asIndex(emptied), to: OUTSIDE })
        : err("This puzzle has no drain.");

    const ways = [`two jugs' numbers, such as "0 1"`, ...otherMoves(puzzle, "0")].join(", or ");
    return err(`${quote(line)} is not a pour. Type ${ways}.`);
  },

  format(move, puzzle) {
    if (isFilling(puzzle, move)) return `fill ${move.to}`;
    if (isEmptying(puzzle, move)) return `empty ${move.from}`;
    return `${move.from} ${move.to}`;
  },

  describe({ before, after }) {
    const flow = flowBetween(before, after);
    if (flow === undefined) return "No water moved.";
    const { from, to } = flow;
    const litres = count(flow.litres, "litre");
    if (from === OUTSIDE) return `Filled jug #${to} with ${litres} from the tap.`;
    if (to === OUTSIDE) return `Emptied ${litres} from jug #${from} down the drain.`;
    return `Poured ${litres} from jug #${from} into jug #${to}.`;
  },
};

function describeGoal(puzzle: Puzzle): string {
  const { litres, where } = goalInWords(puzzle);
  return `exactly ${litres} in ${where}`;
}

/** How to type the moves that the house rules add. */
function otherMoves({ tap, drain }: Puzzle, jug: string): string[] {
  return [...(tap ? [`"fill ${jug}"`] : []), ...(drain ? [`"empty ${jug}"`] : [])];
}

/** A number too long to be exact is still only a jug that is not there. */
function asIndex(digits: string): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Number(digits)));
}
