import { accept, defineGame, err, ok, type Rejection, type TypesOf } from "turnwise";
import * as z from "zod";
import { linesThrough, type Position } from "./grid.js";

// A line needs four places. Nine columns fit a phone, and have a key each.
const side = z.int().min(4).max(9);

/** Why a move is illegal, if it is. */
export function faultIn(
  { columns, height }: Position,
  { column }: { column: number },
): Rejection | undefined {
  const discs = columns[column - 1];
  if (discs === undefined)
    return {
      code: "NoSuchColumn",
      message: `There is no column ${column}. Pick 1 to ${columns.length}.`,
    };
  if (discs.length === height)
    return { code: "ColumnFull", message: `Column ${column} is full. Pick another.` };
  return undefined;
}

/** The rules of Four in a Row. Seat 0 is X, and seat 1 is O. */
export const rules = defineGame({
  name: "four-in-a-row",
  version: 1,
  title: "Four in a Row",
  summary: "Drop discs in turn. The first to line up four, in any direction, wins.",
  options: z.object({
    width: side.default(7).describe("how many columns there are"),
    height: side.default(6).describe("how many discs fill a column"),
    first: z.enum(["X", "O", "random"]).default("X").describe("who starts"),
    malformed: z
      .enum(["free", "costs"])
      .default("free")
      .describe("whether an illegal move is refused, or costs the turn"),
  }),
  move: z.object({ column: z.int() }),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("Dropped"), column: z.int() }),
    z.object({ type: z.literal("TurnLost") }),
  ]),
  setup: z.object({
    width: side,
    height: side,
    first: z.literal("O").optional(),
    malformed: z.literal("costs").optional(),
  }),
  seats: () => 2,

  deal({ width, height, first, malformed }, random) {
    const starter = first === "random" ? random.pick(["X", "O"] as const) : first;
    return ok({
      width,
      height,
      ...(starter === "O" && { first: starter }),
      ...(malformed === "costs" && { malformed }),
    });
  },

  start: ({ width, height, first, malformed }): Position => ({
    columns: Array.from({ length: width }, () => []),
    height,
    turn: first === "O" ? 1 : 0,
    lines: [],
    ...(malformed && { malformed }),
  }),

  decide(position, move) {
    const fault = faultIn(position, move);
    if (fault === undefined) return accept({ type: "Dropped", column: move.column });
    return position.malformed ? accept({ type: "TurnLost" }) : err(fault);
  },

  evolve(position, event) {
    const { columns: before, height, turn, malformed } = position;
    if (event.type === "TurnLost") return { ...position, turn: 1 - turn };
    const { column } = event;
    const columns = before.with(column - 1, [...before[column - 1]!, turn]);
    const next = { columns, height, turn: 1 - turn, lines: linesThrough(columns, column) };
    return malformed ? { ...next, malformed } : next;
  },

  status({ columns, height, turn, lines }) {
    if (lines.length > 0) return { outcomes: turn === 0 ? ["lost", "won"] : ["won", "lost"] };
    if (columns.every((discs) => discs.length === height)) return { outcomes: ["draw", "draw"] };
    return { toMove: [turn] };
  },

  view: (position): Position => position,

  moves({ columns, height }) {
    const open = [];
    for (let column = 1; column <= columns.length; column++)
      if (columns[column - 1]!.length < height) open.push({ column });
    return open;
  },
});

/** The types that Four in a Row works with. */
export type FourInARowTypes = TypesOf<typeof rules>;
