import { getPriority, setPriority } from "node:os";

/** Has this thread give way to the one that answers requests. Only on Linux has each thread its own priority. */
export function giveWay(): void {
  if (process.platform === "linux") setPriority(Math.min(getPriority() + 7, 19));
}
