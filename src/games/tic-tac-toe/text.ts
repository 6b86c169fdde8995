import { err, ok, seatName, type Styled, styled, type Text } from "turnwise";
import { joinStyled, quote } from "turnwise/base";
import { linesOf, markAt, SQUARES } from "./grid.js";
import type { Position } from "./rules.js";

const ROWS = [0, 3, 6].map((start) => SQUARES.slice(start, start + 3));
const COLOURS = { X: "red", O: "blue" } as const;

/** How tic-tac-toe reads in a terminal. */
export const text: Text<Position, number> = {
  howToMove: "Type a square's number. Seat 0 is X, and seat 1 is O.",

  render({ board }) {
    const rows = ROWS.map((row) => row.map((square) => draw(board, square)));
    return joinStyled(
      rows.map((row) => joinStyled(row, "|")),
      "\n---+---+---\n",
    );
  },

  prompt: (_, seat) => `Square for ${"XO"[seat]}: `,

  parse: (line) =>
    /^-?\d{1,15}$/.test(line)
      ? ok(Number(line))
      : err(`${quote(line)} is not a square. Type a number from 1 to 9.`),

  format: String,

  describe({ seat, before, after }) {
    const square = SQUARES.find((each) => markAt(before.board, each) !== markAt(after.board, each));
    return [
      seatName(seat),
      square === undefined ? " made an illegal move, and lost the turn." : ` played ${square}.`,
    ];
  },
};

/** A winning mark stands in brackets, which need no colour. */
function draw(board: string, square: number): Styled {
  const mark = markAt(board, square);
  const shown = mark === undefined ? styled("dim", String(square)) : styled(COLOURS[mark], mark);
  return linesOf(board).flat().includes(square) ? ["[", shown, "]"] : [" ", shown, " "];
}
