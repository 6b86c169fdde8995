import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where a program is on the PATH, if it is there. */
export const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, process.platform === "win32" ? `${program}.exe` : program))
    .find(existsSync);

/** Whether to skip the tests that need a program. `.ci/run` lets none be skipped. */
export function lacks(program, isThere = onPath(program) !== undefined) {
  if (isThere || process.env.TURNWISE_SKIP_NOTHING) return false;
  console.warn(`Skipping the tests that need ${program}, which is not installed.`);
  return true;
}
