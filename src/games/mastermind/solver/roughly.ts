import { grouped } from "turnwise/base";

/** To two figures: "about 4,500", "about 8.0 × 10^24". */
export function roughly(amount: number): string {
  if (amount >= 1e12) return `about ${amount.toExponential(1).replace("e+", " × 10^")}`;
  return `about ${grouped(Math.round(Number(amount.toPrecision(2))))}`;
}
