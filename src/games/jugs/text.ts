import { err, ok, styled, type Text } from "turnwise";
import { count, quote } from "turnwise/base";
import { drawJugs } from "./drawing.js";
import type { Goal, PlayerMsg, Puzzle } from "./puzzle.js";

// A hyphen straight after the first number parts the two; anywhere else it is a minus sign.
const POUR = /^#?(-?\d+)(?:\s*(?:->|→|>|,|to)\s*|\s+|-)#?(-?\d+)$/i;

export const text: Text<Puzzle, PlayerMsg> = {
  howToMove: 'Type "1 0" to pour jug #1 into jug #0, until one is empty or the other is full.',

  render: (puzzle) => [
    drawJugs(puzzle),
    "\n\nGoal: ",
    styled("yellow", describeGoal(puzzle.goal)),
    ".",
  ],

  prompt: () => "Pour (from to): ",

  parse(line) {
    const [, from, to] = POUR.exec(line) ?? [];
    if (from === undefined || to === undefined) {
      return err(`${quote(line)} is not a pour. Type two jugs' numbers, such as "0 1".`);
    }
    return ok({ from: asIndex(from), to: asIndex(to) });
  },

  format: ({ from, to }) => `${from} ${to}`,

  describe({ before, after }) {
    const gains = after.jugs.map(({ amount }, index) => amount - (before.jugs[index]?.amount ?? 0));
    const from = gains.findIndex((gain) => gain < 0);
    const to = gains.findIndex((gain) => gain > 0);
    if (from === -1 || to === -1) return "No water moved.";
    return `Poured ${count(gains[to]!, "litre")} from jug #${from} into jug #${to}.`;
  },
};

function describeGoal({ jug, amount }: Goal): string {
  return `exactly ${count(amount, "litre")} in jug #${jug}`;
}

/** A number too long to be exact is still only a jug that is not there. */
function asIndex(digits: string): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Number(digits)));
}
