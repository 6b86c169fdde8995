import type { Seat } from "turnwise";

/** The columns from left to right. Each lists whose discs it holds, from the bottom up. */
export type Columns = readonly (readonly Seat[])[];

/** A place in the grid. Both are counted from 1, from the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A position, which is both the state and the view. It is the same however it was reached. */
export interface Position {
  readonly columns: Columns;
  /** How many discs fill a column. */
  readonly height: number;
  readonly turn: Seat;
  /** The winner's lines of four or more, each from end to end. Until a win there are none. */
  readonly lines: readonly (readonly Cell[])[];
  /** Present where an illegal move loses the turn. */
  readonly malformed?: "costs";
}

const DIRECTIONS = [
  { right: 1, up: 0 },
  { right: 0, up: 1 },
  { right: 1, up: 1 },
  { right: 1, up: -1 },
];

/** The lines of four or more through the top disc of a column. No others can be new. */
export function linesThrough(columns: Columns, column: number): Cell[][] {
  const row = columns[column - 1]!.length;
  const lines: Cell[][] = [];
  for (const { right, up } of DIRECTIONS) {
    const behind = alike(columns, column, row, -right, -up);
    const length = behind + 1 + alike(columns, column, row, right, up);
    if (length < 4) continue;
    lines.push(
      Array.from({ length }, (_, index) => ({
        column: column + (index - behind) * right,
        row: row + (index - behind) * up,
      })),
    );
  }
  return lines;
}

/** How many discs of the same seat follow this one, in one direction. */
function alike(columns: Columns, column: number, row: number, right: number, up: number): number {
  const seat = seatAt(columns, column, row);
  let steps = 1;
  while (seatAt(columns, column + steps * right, row + steps * up) === seat) steps++;
  return steps - 1;
}

function seatAt(columns: Columns, column: number, row: number): Seat | undefined {
  // A negative index would give `undefined` too, but far more slowly.
  return column < 1 || row < 1 ? undefined : columns[column - 1]?.[row - 1];
}
