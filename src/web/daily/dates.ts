import { DAY_MS } from "../../base/units.js";

/** Today's date where this device is, such as "2027-01-31". */
export function today(): string {
  const now = new Date();
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(date: string): string {
  return written(Date.parse(date) - DAY_MS);
}

/** Such as "31 Jan 2027". */
export function dateInWords(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

// Dates are counted in UTC, where no day is longer than another.
function written(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
