import { err, ok, seatName, type Styled, styled, type Text } from "turnwise";
import { quote, range } from "turnwise/base";
import type { Cell, Position } from "./grid.js";
import type { FourInARowTypes } from "./rules.js";

const LETTERS = ["X", "O"];
const DISCS = [styled("red", "X"), styled("yellow", "O")];

export const text: Text<Position, FourInARowTypes["move"]> = {
  howToMove: "Type a column's number to drop a disc into it. Seat 0 is X, and seat 1 is O.",

  render(position) {
    const columns = range(position.columns.length).map((index) => index + 1);
    const rows = range(position.height).map((index) => position.height - index);
    return [
      rows.map((row) => ["|", columns.map((column) => draw(position, { column, row })), "|\n"]),
      `+${"---".repeat(columns.length)}+\n`,
      `  ${columns.join("  ")}`,
    ];
  },

  prompt: (_, seat) => `Column for ${LETTERS[seat]}: `,

  parse: (line, { columns }) =>
    /^-?\d{1,15}$/.test(line)
      ? ok({ column: Number(line) })
      : err(`${quote(line)} is not a column. Type a number from 1 to ${columns.length}.`),

  format: ({ column }) => String(column),

  describe({ seat, before, after }) {
    const index = after.columns.findIndex(({ length }, at) => length > before.columns[at]!.length);
    if (index === -1) return [seatName(seat), " made an illegal move, and lost the turn."];
    return [seatName(seat), ` dropped a disc into column ${index + 1}.`];
  },
};

/** A winning disc stands in brackets, which need no colour. */
function draw({ columns, lines }: Position, { column, row }: Cell): Styled {
  const seat = columns[column - 1]![row - 1];
  const disc = seat === undefined ? styled("dim", ".") : DISCS[seat]!;
  const hasWon = lines.flat().some((place) => place.column === column && place.row === row);
  return hasWon ? ["[", disc, "]"] : [" ", disc, " "];
}
