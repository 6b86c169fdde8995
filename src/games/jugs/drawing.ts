import { styled, type Styled } from "turnwise";
import { joinStyled, range, SCREEN_WIDTH } from "turnwise/base";
import { goalLevel } from "./goal.js";
import type { Jug, Puzzle } from "./puzzle.js";

const MOST_ROWS = 12;
const WATER_BY_EIGHTHS = " ▁▂▃▄▅▆▇█";

/** The jugs side by side and to scale, with a mark at the level that the goal asks for. */
export function drawJugs(puzzle: Puzzle): Styled {
  const { jugs } = puzzle;
  const largest = Math.max(...jugs.map(({ capacity }) => capacity));
  const litresPerRow = Math.max(1, largest / MOST_ROWS);
  const inner = Math.max(5, `${largest}/${largest}`.length - 2);
  const columns = jugs.map((jug, index) =>
    drawJug(jug, index, goalLevel(puzzle, index), litresPerRow, inner),
  );

  const width = inner + 5;
  const perShelf = Math.floor(SCREEN_WIDTH / width);
  const shelves = range(Math.ceil(columns.length / perShelf)).map((shelf) =>
    sideBySide(columns.slice(shelf * perShelf, (shelf + 1) * perShelf), width),
  );
  return joinStyled(shelves, "\n\n");
}

/** One jug's lines from the bottom up, all of one width. */
function drawJug(
  { capacity, amount }: Jug,
  index: number,
  goal: number | undefined,
  litresPerRow: number,
  inner: number,
): Styled[] {
  const rows = Math.min(MOST_ROWS, Math.ceil(capacity / litresPerRow));
  // Rounding must not make a jug look empty or full when it is neither.
  const eighthsOf = (litres: number): number => {
    if (litres === 0) return 0;
    if (litres === capacity) return rows * 8;
    return Math.max(1, Math.min(rows * 8 - 1, Math.round((litres * rows * 8) / capacity)));
  };
  const goalRow =
    goal === undefined || goal > capacity ? undefined : Math.ceil(eighthsOf(goal) / 8);
  const mark = (row: number): Styled => (row === goalRow ? styled("yellow", "◀ ") : "  ");
  const label = (text: string): string =>
    ` ${text.padStart(Math.floor((inner + 2 + text.length) / 2)).padEnd(inner + 4)}`;

  const body = range(rows).map((row): Styled => {
    const water = WATER_BY_EIGHTHS.charAt(Math.max(0, Math.min(8, eighthsOf(amount) - row * 8)));
    return [" │", styled("cyan", water.repeat(inner)), "│", mark(row + 1)];
  });
  return [
    label(`${amount}/${capacity}`),
    styled("bold", label(`#${index}`)),
    [` ╰${"─".repeat(inner)}╯`, mark(0)],
    ...body,
  ];
}

function sideBySide(columns: readonly (readonly Styled[])[], width: number): Styled {
  const height = Math.max(...columns.map((column) => column.length));
  const rows = range(height).map((row) =>
    columns.map((column) => column[row] ?? " ".repeat(width)),
  );
  return joinStyled(rows.toReversed(), "\n");
}
