import { illegalMoves, type RuleGroup, type Trials } from "turnwise";
import { range } from "turnwise/base";
import type { Cell, Position } from "./grid.js";
import { faultIn, type FourInARowTypes, rules } from "./rules.js";

type Group = RuleGroup<FourInARowTypes>;

function after(position: Position, column: number): Position | undefined {
  return faultIn(position, { column })
    ? undefined
    : rules.evolve(position, { type: "Dropped", column });
}

/** A line runs from left to right, or upwards. */
function slopeOf([first, second]: readonly Cell[]): string {
  if (first!.column === second!.column) return "up";
  return ["falling", "level", "rising"][second!.row - first!.row + 1]!;
}

const wins = (name: string, summary: string, ...slopes: string[]): Group => ({
  name,
  summary,
  about: ["ending"],
  inMove: (position, { column }) =>
    after(position, column)?.lines.some((line) => slopes.includes(slopeOf(line))) ?? false,
});

export const trials: Trials<FourInARowTypes> = {
  groups: [
    wins("rows", "four discs in a row win", "level"),
    wins("columns", "four discs in a column win", "up"),
    wins("diagonals", "four discs in a diagonal win", "rising", "falling"),
    {
      name: "full-board",
      summary: "the last disc wins, or else draws, and no earlier one draws",
      about: ["ending", "drawn"],
      inMove: ({ columns, height }, { column }) =>
        columns.every((discs, index) => discs.length === height - Number(index + 1 === column)),
    },
    ...illegalMoves<FourInARowTypes>(faultIn, {
      ColumnFull: "a full column cannot be played",
      NoSuchColumn: "a column off the board cannot be played",
    }),
  ],

  setups: [{ width: 4, height: 4 }, { width: 4, height: 5 }, {}],

  probes: (position) =>
    range(position.columns.length + 2)
      .map((column) => ({ column }))
      .filter((move) => faultIn(position, move)),

  referee: {
    players: ["X", "O"],
    facts: {
      board: {
        of: ({ view: { columns, height } }) =>
          range(height).flatMap((down) =>
            columns.map((discs) => "XO"[discs[height - 1 - down] ?? -1] ?? "empty"),
          ),
        width: ({ view }) => view.columns.length,
        title: "The board",
      },
    },
    // A loop with a wrong bound misses all the lines that begin in one row or column.
    // Another line would hide that, and on a full board it would pass for a fault of the last disc.
    cases({ view: { lines, columns, height }, move }) {
      const [line] = lines;
      const isFull = columns.every((discs) => discs.length === height);
      if (line === undefined || lines.length > 1 || isFull) return [];
      if (line.length > 4) return ["a line of more than four"];
      const [slope, { column, row }] = [slopeOf(line), line[0]!];
      const place = line.findIndex((cell) => cell.column === move!.column);
      return [
        `${slope} from column ${column}`,
        `${slope} from row ${row}`,
        `${slope}, closed at ${place}`,
      ];
    },
  },
};
