import { safeJson } from "../base/escape.js";
import { map } from "../base/sequences.js";
import { flatten, type Styled, styled } from "../base/styled.js";
import { paintFor } from "./colour.js";
import { EXIT } from "./exit-status.js";
import { write, writeAll } from "./output.js";

/** Writes a result to standard output. */
export function print(text: Styled): void {
  write(process.stdout, lineFor(process.stdout, text));
}

/** Prints one JSON document. */
export function printJson(value: unknown): void {
  write(process.stdout, `${safeJson(value)}\n`);
}

export function printAll(pieces: Iterable<Styled>): Promise<void> {
  return writeAll(
    process.stdout,
    map(pieces, (piece) => lineFor(process.stdout, piece)),
  );
}

/** Writes to standard error what is no part of the result. */
export function note(text: Styled): void {
  write(process.stderr, lineFor(process.stderr, text));
}

/** Writes a warning to standard error. */
export function warn(message: Styled): void {
  note([styled("yellow", "warning:"), " ", message]);
}

/** Reports wrong usage or unreadable input. `process.exit` would cut off output still in a pipe. */
export function complain(message: string): void {
  note([styled("red", "error:"), " ", message]);
  process.exitCode = EXIT.usage;
}

function lineFor(stream: NodeJS.WriteStream, text: Styled): string {
  return `${flatten(text, paintFor(stream))}\n`;
}
