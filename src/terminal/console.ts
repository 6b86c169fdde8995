import { setImmediate } from "node:timers/promises";
import { escapeControls } from "../base/escape.js";
import type { Console } from "../master/console.js";
import type { IO } from "../master/io.js";
import { paintFor } from "./colour.js";
import { LineReader } from "./line-reader.js";
import { drained, isOpen, write } from "./output.js";

const CLEAR = "\u001b[H\u001b[2J\u001b[3J";

/** There is one standard input, so lines that one game leaves unread are the next game's. */
let reader: LineReader | undefined;

/** Runs an action on the given console, or else on the real one, where Ctrl-C ends the input. */
export async function runIO<A>(action: IO<A>, console?: Console): Promise<A> {
  if (console !== undefined) return action(console);
  const lines = (reader ??= new LineReader());
  const interrupt = (): void => lines.interrupt();
  process.on("SIGINT", interrupt);
  try {
    return await action({
      write: (text) => write(process.stdout, text),
      readLine: (prompt) => readLine(lines, prompt),
      clear:
        process.stdin.isTTY && process.stdout.isTTY
          ? () => write(process.stdout, CLEAR)
          : undefined,
      async hasLeft() {
        // Signals are only heard between turns of the event loop, and bots alone would never end one.
        await setImmediate();
        await drained(process.stdout);
        return lines.isInterrupted || !isOpen(process.stdout);
      },
      paint: paintFor(process.stdout),
    });
  } finally {
    process.off("SIGINT", interrupt);
  }
}

async function readLine(lines: LineReader, prompt: string): Promise<string | undefined> {
  write(process.stdout, prompt);
  await drained(process.stdout);
  if (!isOpen(process.stdout)) return undefined;
  const isShown = lines.showsTyping;
  const line = await lines.read(prompt);
  if (line === undefined || !isShown) write(process.stdout, `${escapeControls(line ?? "")}\n`);
  return line;
}
