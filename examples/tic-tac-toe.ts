import { defineStepGame, err, hidesNothing, ok, reject, withCapabilities } from "turnwise";
import * as z from "zod";

// A board is nine characters, row by row. A free square shows its own number.
const SQUARES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  Array.from(line, Number),
);

const isFree = (board: string, square: number): boolean => board[square - 1] === String(square);
const hasLine = (board: string, mark: string): boolean =>
  LINES.some((line) => line.every((index) => board[index] === mark));

const rules = defineStepGame({
  name: "tic-tac-toe",
  version: 1,
  title: "Tic-tac-toe",
  summary: "Get three in a row. Seat 0 is X, and goes first.",
  options: z.object({}),
  move: z.int(),
  seats: () => 2,
  start: () => ({ board: SQUARES.join(""), turn: 0 }),

  step({ board, turn }, square) {
    if (!isFree(board, square)) return reject("NotFree", "Pick a free square.");
    return { board: board.replace(String(square), turn === 0 ? "X" : "O"), turn: 1 - turn };
  },

  status({ board, turn }) {
    if (hasLine(board, "X")) return { outcomes: ["won", "lost"] };
    if (hasLine(board, "O")) return { outcomes: ["lost", "won"] };
    return /\d/.test(board) ? { toMove: [turn] } : { outcomes: ["draw", "draw"] };
  },

  view: (state) => state,
  moves: ({ board }) => SQUARES.filter((square) => isFree(board, square)),
});

export default withCapabilities(rules, {
  sample: hidesNothing,
  undo: true,
  board: { module: "boards/xo/board.ts", picture: "boards/xo/picture.svg", from: import.meta.url },
  text: {
    howToMove: "Type a square's number.",
    render: ({ board }) => board.replace(/(.)(.)(.)/g, " $1 $2 $3\n").trimEnd(),
    parse: (line) => (/^\d$/.test(line) ? ok(Number(line)) : err("Type a number from 1 to 9.")),
    format: String,
  },
});
