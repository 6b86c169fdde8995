/** The squares, row by row from the top left. */
export const SQUARES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The squares of each row, column and diagonal. */
export const LINES: readonly (readonly [number, number, number])[] = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 9],
  [1, 4, 7],
  [2, 5, 8],
  [3, 6, 9],
  [1, 5, 9],
  [3, 5, 7],
];

/** The mark in a square, if it has one. */
export function markAt(board: string, square: number): "X" | "O" | undefined {
  const mark = board[square - 1];
  return mark === "X" || mark === "O" ? mark : undefined;
}

/** The lines that one player has filled. Free squares show their numbers, so no two of them are alike. */
export function linesOf(board: string): typeof LINES {
  return LINES.filter((line) => {
    const first = board[line[0] - 1];
    return first === board[line[1] - 1] && first === board[line[2] - 1];
  });
}
