import { range, sum } from "../../base/sequences.js";

export type Matrix = readonly (readonly number[])[];

export function squareMatrix(size: number, value: number): number[][] {
  return range(size).map(() => range(size).map(() => value));
}

export function times(matrix: Matrix, vector: readonly number[]): number[] {
  return matrix.map((row) => dot(row, vector));
}

export function dot(one: readonly number[], other: readonly number[]): number {
  return sum(one.map((value, index) => value * other[index]!));
}

/** By Gauss and Jordan. The matrix must be positive definite, so that no rows need to be swapped. */
export function inverse(matrix: Matrix): Matrix {
  const size = matrix.length;
  let rows = matrix.map((row, at) => [...row, ...range(size).map((each) => Number(each === at))]);
  for (const at of range(size)) {
    const pivot = rows[at]!.map((value, _, row) => value / row[at]!);
    rows = rows.map((row, index) =>
      index === at ? pivot : row.map((value, column) => value - row[at]! * pivot[column]!),
    );
  }
  return rows.map((row) => row.slice(size));
}
