/** In UTF-16 code units. The largest view of a built-in game is well under it. */
export const LONGEST_LINE = 4 * 2 ** 20;

export interface LineSplitter {
  /** The lines that this piece completes, trimmed, and without the empty ones. */
  push(piece: string): string[];
  /** What has come since the last line feed. */
  rest(): string;
}

/** Splits at line feeds alone: Node 24's readline also splits at U+2028, which JSON may hold raw. */
export function lineSplitter(): LineSplitter {
  let rest = "";
  return {
    push(piece) {
      const lines = piece.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      return lines.map((line) => line.trim()).filter((line) => line !== "");
    },
    rest: () => rest,
  };
}

/** The lines of a stream of text. One that never ends is an error, and does not fill the memory. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncIterable<string> {
  const splitter = lineSplitter();
  for await (const piece of pieces) {
    yield* splitter.push(piece);
    if (splitter.rest().length > LONGEST_LINE) throw new RangeError("A line is longer than 4 MiB.");
  }
  yield* splitter.push("\n");
}
