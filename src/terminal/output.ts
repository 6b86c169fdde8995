import { once } from "node:events";
import { Writable } from "node:stream";
import { EXIT } from "./exit-status.js";

const watched = new Set<NodeJS.WriteStream>();
const failed = new Set<NodeJS.WriteStream>();

/** Writes text that is already safe to show. Once the reader has gone, it quietly writes nothing. */
export function write(stream: NodeJS.WriteStream, text: string): void {
  if (!isOpen(stream)) return;
  if (!watched.has(stream)) watch(stream);
  stream.write(text);
}

/** Node revives a standard stream after each error, so its own flag soon forgets the failure. */
export function isOpen(stream: NodeJS.WriteStream): boolean {
  return !failed.has(stream) && stream.errored === null;
}

/** Waits for a slow reader, who would otherwise fill our memory. */
export async function drained(stream: NodeJS.WriteStream): Promise<void> {
  if (isOpen(stream) && stream.writableNeedDrain)
    await once(stream, "drain").catch(() => undefined);
}

/** Writes a long output, no faster than it is read and no further. */
export async function writeAll(
  stream: NodeJS.WriteStream,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  for await (const text of texts) {
    write(stream, text);
    await drained(stream);
    if (!isOpen(stream)) return;
  }
}

function watch(stream: NodeJS.WriteStream): void {
  watched.add(stream);
  stream.on("error", (error: NodeJS.ErrnoException) => {
    failed.add(stream);
    if (error.code === "EPIPE") return;
    write(process.stderr, `error: Cannot write the output: ${error.message}\n`);
    process.exitCode = EXIT.usage;
  });
}

/** Keeps standard output for a protocol. Whatever else is printed from now on goes to standard error. */
export function claimStandardOutput(): Writable {
  const writeOut = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  process.stdout.on("error", () => {});
  return new Writable({ write: (chunk: Buffer, _, done) => void writeOut(chunk, () => done()) });
}
