import type { RuleGroup, Trials } from "turnwise";
import { LINES, linesOf, markAt, SQUARES } from "./grid.js";
import type { Position, TicTacToeTypes } from "./rules.js";

const isFree = ({ board }: Position, square: number): boolean =>
  SQUARES.includes(square) && !markAt(board, square);

/** Squares that are not there, each with a row and a column that are off another edge. */
const OFF_BOARD = new Map([
  [0, { row: 0, column: 1 }],
  [10, { row: 4, column: 1 }],
  [-1, { row: 1, column: 0 }],
  [11, { row: 1, column: 4 }],
]);

function wins(name: string, one: string, lines: typeof LINES): RuleGroup<TicTacToeTypes> {
  return {
    name,
    summary: `three marks in a ${one} win`,
    about: ["ending"],
    inMove: (position, square) =>
      isFree(position, square) &&
      linesOf(position.board.replace(String(square), "XO"[position.turn]!)).some((line) =>
        lines.includes(line),
      ),
  };
}

export const trials: Trials<TicTacToeTypes> = {
  groups: [
    wins("rows", "row", LINES.slice(0, 3)),
    wins("columns", "column", LINES.slice(3, 6)),
    wins("diagonals", "diagonal", LINES.slice(6)),
    {
      name: "full-board",
      summary: "the last square wins, or else draws, and no earlier one draws",
      about: ["ending", "drawn"],
      inMove: (position, square) =>
        SQUARES.every((each) => isFree(position, each) === (each === square)) &&
        isFree(position, square),
    },
    {
      name: "taken-square",
      summary: "a square that is taken cannot be played",
      isIllegal: true,
      inMove: ({ board }, square) => markAt(board, square) !== undefined,
    },
    {
      name: "no-such-square",
      summary: "a square off the board cannot be played",
      isIllegal: true,
      inMove: (_, square) => !SQUARES.includes(square),
    },
  ],

  probes: (position) => [
    ...SQUARES.filter((square) => !isFree(position, square)),
    ...OFF_BOARD.keys(),
  ],

  referee: {
    players: ["X", "O"],
    places: { square: 1, move: 1, row: 1, column: 1 },
    facts: {
      board: {
        of: ({ view }) => SQUARES.map((square) => markAt(view.board, square) ?? "empty"),
        width: () => 3,
        title: "The board",
      },
    },
    moveParts: (square) => ({
      square,
      row: Math.ceil(square / 3),
      column: ((square + 2) % 3) + 1,
      ...OFF_BOARD.get(square),
    }),
    // An empty line may hide a win that a program looks for after it.
    cases: ({ view: { board, turn } }) =>
      linesOf(board).flatMap((line) => [
        `line ${line.join("")}`,
        `line ${line.join("")} for ${turn}`,
        ...LINES.filter((other) => other.every((square) => !markAt(board, square))).map(
          (empty) => `line ${line.join("")} beside ${empty.join("")}`,
        ),
      ]),
  },
};
