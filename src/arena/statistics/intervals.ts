import { sum } from "../../base/sequences.js";

/** A 95% confidence interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution is within so many deviations of its mean. */
export const Z: number = 1.959964;

/** Wilson's interval for a share, which holds up also near none and near all. */
export function shareInterval(part: number, whole: number): Interval {
  const middle = (part + Z ** 2 / 2) / (whole + Z ** 2);
  const reach = (Z * Math.sqrt((part * (whole - part)) / whole + Z ** 2 / 4)) / (whole + Z ** 2);
  return { low: part === 0 ? 0 : middle - reach, high: part === whole ? 1 : middle + reach };
}

/** Student's interval for a mean. One value gives none. */
export function meanInterval(values: readonly number[]): Interval | undefined {
  const { length } = values;
  if (length < 2) return undefined;
  const mean = sum(values) / length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (length - 1);
  const reach = studentsT(length - 1) * Math.sqrt(variance / length);
  return { low: mean - reach, high: mean + reach };
}

/** What takes the place of `Z` with so many degrees of freedom. From three on, Fisher's series is within 1%. */
function studentsT(freedom: number): number {
  if (freedom < 3) return [12.706, 4.303][freedom - 1]!;
  return Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;
}
