import { flatten, type Styled, styled } from "../core/styled.js";
import { paintFor } from "./colour.js";
import { EXIT } from "./exit-status.js";
import { drained, isOpen, write } from "./output.js";

/** Writes a result to standard output. */
function print(text: Styled): void {
  writeLine(process.stdout, text);
}

/** Prints a long result, no faster than it is read and no further. */
export async function printAll(pieces: Iterable<Styled>): Promise<void> {
  for (const piece of pieces) {
    if (!isOpen(process.stdout)) return;
    print(piece);
    await drained(process.stdout);
  }
}

/** Writes to standard error what is no part of the result. */
function note(text: Styled): void {
  writeLine(process.stderr, text);
}

export function warn(message: string): void {
  note([styled("yellow", "warning:"), " ", message]);
}

/** Reports wrong usage or unreadable input. `process.exit` would cut off output still in a pipe. */
export function complain(message: string): void {
  note([styled("red", "error:"), " ", message]);
  process.exitCode = EXIT.usage;
}

function writeLine(stream: NodeJS.WriteStream, text: Styled): void {
  write(stream, `${flatten(text, paintFor(stream))}\n`);
}
