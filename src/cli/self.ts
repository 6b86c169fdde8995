import { shellCommand, wayToRun } from "../terminal/shell.js";
import { BIN } from "./files.js";

/** A Turnwise command that works as pasted, however this one was started. */
export function turnwiseCommand(args: readonly string[]): string {
  return shellCommand([...wayToRun("turnwise", BIN), ...args]);
}
