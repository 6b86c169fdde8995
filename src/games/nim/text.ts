import { err, ok, seatName, type Styled, styled, type Text } from "turnwise";
import { count, joinStyled, quote } from "turnwise/base";
import { mostFrom, type NimTypes, type Position } from "./rules.js";

// A longer tally would not fit a line, and nobody would count it.
const LONGEST_TALLY = 50;

/** How Nim reads in a terminal. */
export const text: Text<Position, NimTypes["move"]> = {
  howToMove: 'Type how many to take. With several piles, type the pile first, as in "1 2".',

  render(position) {
    const { piles } = position;
    const width = String(Math.max(...piles)).length;
    const rows = piles.map((objects, index): Styled => {
      const label = piles.length === 1 ? "Pile" : `Pile ${index + 1}`;
      return [`${label}: ${String(objects).padStart(width)}`, tally(objects)];
    });
    return joinStyled([...rows, styled("dim", ruleOf(position))], "\n");
  },

  prompt({ piles, most }) {
    if (piles.length > 1) return "Pile, and how many: ";
    const limit = mostFrom(piles[0]!, most);
    return limit === 1 ? "Take (1): " : `Take (1 to ${limit}): `;
  },

  parse(line, { piles }) {
    if (piles.length === 1)
      return /^-?\d{1,15}$/.test(line)
        ? ok({ pile: 1, take: Number(line) })
        : err(`${quote(line)} is not a number. Type how many to take.`);
    const [, pile, take] = /^(-?\d{1,15})[\s,]+(-?\d{1,15})$/.exec(line) ?? [];
    return pile === undefined
      ? err(`${quote(line)} is not a move. Type the pile and how many to take, as in "1 2".`)
      : ok({ pile: Number(pile), take: Number(take) });
  },

  format: ({ pile, take }, { piles }) => (piles.length === 1 ? String(take) : `${pile} ${take}`),

  describe({ seat, before: { piles }, after }) {
    const index = piles.findIndex((objects, at) => objects !== after.piles[at]);
    if (index === -1) return [seatName(seat), " made an illegal move, and lost the turn."];
    const taken = count(piles[index]! - after.piles[index]!, "object");
    return [seatName(seat), ` took ${taken}${piles.length > 1 ? ` from pile ${index + 1}` : ""}.`];
  },
};

/** The objects as strokes, in fives. */
function tally(objects: number): Styled {
  if (objects === 0 || objects > LONGEST_TALLY) return "";
  return ["  ", styled("yellow", "|".repeat(objects).replace(/.{5}(?=.)/g, "$& "))];
}

function ruleOf({ piles, most, last, stopsAtOne }: Position): string {
  const amount = most === "all" ? "any number" : `up to ${most}`;
  const ending = stopsAtOne ? "Being left the last object" : "Taking the last object";
  const from = piles.length > 1 ? " from one pile" : "";
  return `Take ${amount}${from}.\n${ending} ${last}.`;
}
