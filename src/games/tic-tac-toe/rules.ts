import { defineStepGame, ok, reject, type Rejection, type Seat, type TypesOf } from "turnwise";
import * as z from "zod";
import { linesOf, markAt, SQUARES } from "./grid.js";

export { LINES } from "./grid.js";

/** A position, which is both the state and the view. */
export interface Position {
  /** Nine characters, row by row: "X", "O", or a free square's own number. */
  readonly board: string;
  readonly turn: Seat;
  /** Present where an illegal move loses the turn. */
  readonly malformed?: "costs";
}

const isFree = (board: string, square: number): boolean => board[square - 1] === String(square);

/** Why a move is illegal, if it is. */
export function faultIn({ board }: Position, square: number): Rejection | undefined {
  return isFree(board, square) ? undefined : { code: "NotFree", message: "Pick a free square." };
}

/** The rules of tic-tac-toe. Seat 0 is X, and seat 1 is O. */
export const rules = defineStepGame({
  name: "tic-tac-toe",
  version: 1,
  title: "Tic-tac-toe",
  summary: "Mark squares in turn. The first to get three in a row wins.",
  options: z.object({
    first: z.enum(["X", "O", "random"]).default("X").describe("who starts"),
    malformed: z
      .enum(["free", "costs"])
      .default("free")
      .describe("whether an illegal move is refused, or costs the turn"),
  }),
  move: z.int(),
  setup: z.object({ first: z.literal("O").optional(), malformed: z.literal("costs").optional() }),
  seats: () => 2,

  deal({ first, malformed }, random) {
    const starter = first === "random" ? random.pick(["X", "O"] as const) : first;
    return ok({
      ...(starter === "O" && { first: starter }),
      ...(malformed === "costs" && { malformed }),
    });
  },

  start: ({ first, malformed }): Position => ({
    board: SQUARES.join(""),
    turn: first === "O" ? 1 : 0,
    ...(malformed && { malformed }),
  }),

  step(position, square) {
    const { board, turn, malformed } = position;
    const fault = faultIn(position, square);
    if (fault && !malformed) return reject(fault.code, fault.message);
    const marked = fault ? board : board.replace(String(square), turn === 0 ? "X" : "O");
    const next = { board: marked, turn: 1 - turn };
    return malformed ? { ...next, malformed } : next;
  },

  status({ board, turn }) {
    const [line] = linesOf(board);
    if (line)
      return { outcomes: markAt(board, line[0]) === "X" ? ["won", "lost"] : ["lost", "won"] };
    return /\d/.test(board) ? { toMove: [turn] } : { outcomes: ["draw", "draw"] };
  },

  view: (position): Position => position,

  moves: ({ board }) => SQUARES.filter((square) => isFree(board, square)),
});

/** The types that tic-tac-toe works with. */
export type TicTacToeTypes = TypesOf<typeof rules>;
