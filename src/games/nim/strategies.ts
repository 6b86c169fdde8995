// Advice by the Sprague-Grundy theorem. A search could only guess at large piles, as few moves win.
import { ok, type Strategies } from "turnwise";
import { range } from "turnwise/base";
import { after, mostFrom, type NimTypes, type Position, rules } from "./rules.js";

type Move = NimTypes["move"];

const tables = new Map<Position["most"], number[]>();

/** A pile's Grundy number: the least number that no pile within one move of it has. */
function grundyOf(objects: number, most: Position["most"]): number {
  const table = tables.get(most) ?? [0];
  tables.set(most, table);
  for (let size = table.length; size <= objects; size++) {
    const reached = new Set(table.slice(size - mostFrom(size, most)));
    table.push(range(size + 1).find((each) => !reached.has(each))!);
  }
  return table[objects]!;
}

/** Whether the seat that is to move wins with best play. */
function isWon({ piles, most, last }: Position): boolean {
  const numbers = piles.map((objects) => grundyOf(objects, most));
  const isBalanced = numbers.reduce((sum, each) => sum ^ each, 0) === 0;
  // Where the last object loses, play differs only once no pile counts for more than 1.
  const isReversed = last === "loses" && numbers.every((each) => each <= 1);
  return isBalanced === isReversed;
}

const wins = (position: Position, move: Move): boolean => !isWon(after(position, move));

/** In a lost position it takes one object, which leaves the most room for a mistake. */
function bestMove(position: Position): Move {
  const moves = [...rules.moves(position, position.turn)];
  return moves.find((move) => wins(position, move)) ?? moves[0]!;
}

const outlook = (isWin: boolean): string =>
  isWin ? "keeps the win" : "loses to best play, as any legal move would";

/** The theory does not allow for an illegal move that is made to lose the turn. */
const isExact = ({ malformed }: Position): boolean => malformed === "free";

export const strategies: Strategies<NimTypes> = {
  hint: (view) => ok({ move: bestMove(view), reason: outlook(isWon(view)), exact: isExact(view) }),

  appraise(view, _, move) {
    const [couldWin, doesWin] = [isWon(view), wins(view, move)];
    const isBest = doesWin || !couldWin;
    return {
      best: bestMove(view),
      isBest,
      comment: isBest ? outlook(doesWin) : "was a win, now a loss",
      exact: isExact(view),
      payoff: { best: Number(couldWin || doesWin), played: Number(doesWin) },
    };
  },

  remaining: () => undefined,
};
