import { accept, defineGame, reject, type TypesOf } from "turnwise";
import * as z from "zod";
import { linesThrough, type Position } from "./grid.js";

// A line needs four places. Nine columns fit a phone, and have a key each.
const side = z.int().min(4).max(9);

export const rules = defineGame({
  name: "four-in-a-row",
  version: 1,
  title: "Four in a Row",
  summary: "Drop discs in turn. The first to line up four, in any direction, wins.",
  options: z.object({
    width: side.default(7).describe("how many columns there are"),
    height: side.default(6).describe("how many discs fill a column"),
  }),
  move: z.object({ column: z.int() }),
  event: z.object({ type: z.literal("Dropped"), column: z.int() }),
  seats: () => 2,

  start: ({ width, height }): Position => ({
    columns: Array.from({ length: width }, () => []),
    height,
    turn: 0,
    lines: [],
  }),

  decide({ columns, height }, { column }) {
    const discs = columns[column - 1];
    if (discs === undefined)
      return reject("NoSuchColumn", `There is no column ${column}. Pick 1 to ${columns.length}.`);
    if (discs.length === height)
      return reject("ColumnFull", `Column ${column} is full. Pick another.`);
    return accept({ type: "Dropped", column });
  },

  evolve({ columns: before, height, turn }, { column }) {
    const columns = before.with(column - 1, [...before[column - 1]!, turn]);
    return { columns, height, turn: 1 - turn, lines: linesThrough(columns, column) };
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
