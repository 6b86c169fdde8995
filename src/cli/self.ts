import { join } from "node:path";
import { shellCommand, wayToRun } from "../terminal/shell.js";

/** A Turnwise command that works as pasted, however this one was started. */
export function turnwiseCommand(args: readonly string[]): string {
  return shellCommand([...wayToRun("turnwise", join(import.meta.dirname, "bin.js")), ...args]);
}
