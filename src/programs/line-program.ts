import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { LONGEST_LINE, lineSplitter } from "./line-splitter.js";
import { causeOf, guardGroup, spawnGroup } from "./process-group.js";

const STDERR_KEPT = 2000;
const MOST_UNREAD_LINES = 1000;
/** For pipes to close after a kill. Only a child that left the group can hold them longer. */
const CLOSING_MS = 500;

/** A program and its arguments. It is never given to a shell. */
export interface Invocation {
  readonly command: readonly string[];
  readonly cwd?: string;
}

/** What came of waiting for a line. */
export type Heard =
  | { readonly type: "line"; readonly line: string }
  | { readonly type: "silence"; readonly unfinished: string }
  | { readonly type: "flood" }
  | { readonly type: "end"; readonly how: string };

/** Another program, spoken to in lines. All that it can make us hold is capped. */
export class LineProgram {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #killGroup: () => void;
  readonly #splitter = lineSplitter();
  readonly #lines: string[] = [];
  #stderr = "";
  #isFlooding = false;
  /** How it ended, in words. */
  #how: string | undefined;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor({ command: [program = "", ...args], cwd }: Invocation) {
    const child = (this.#child = spawnGroup(program, args, cwd));
    this.#killGroup = child.pid === undefined ? () => {} : guardGroup(child.pid);
    // A program that has stopped reading is found out by its silence or its exit.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (piece: string) => this.#hear(piece));
    child.stderr.setEncoding("utf8").on("data", (piece: string) => {
      this.#stderr = (this.#stderr + piece).slice(-STDERR_KEPT);
    });
    child.on("error", (error: NodeJS.ErrnoException) => {
      this.#how ??= `could not be started: ${causeOf(program, error)}`;
    });
    child.on("exit", (status, signal) => {
      this.#how ??= signal === null ? `exited with status ${status}` : `was killed by ${signal}`;
      this.#killGroup();
      setTimeout(() => this.#abandonPipes(), CLOSING_MS).unref();
    });
    child.on("close", () => {
      this.#lines.push(...this.#splitter.push("\n"));
      this.#isClosed = true;
      this.#wake?.();
    });
  }

  /** The end of its standard error. It is complete once the program is closed. */
  get stderr(): string {
    return this.#stderr;
  }

  /** A line that has come and has not been read. */
  get unread(): string | undefined {
    return this.#lines[0];
  }

  send(text: string): void {
    this.#child.stdin.write(text);
  }

  endInput(): void {
    this.#child.stdin.end();
  }

  async listen(milliseconds: number): Promise<Heard> {
    await this.#until(
      () => this.#lines.length > 0 || this.#isFlooding || this.#isClosed,
      milliseconds,
    );
    const line = this.#lines.shift();
    if (line !== undefined) return { type: "line", line };
    if (this.#isFlooding) return { type: "flood" };
    if (this.#how !== undefined) return { type: "end", how: this.#how };
    return { type: "silence", unfinished: this.#splitter.rest() };
  }

  /** Kills it, with all that it has started. */
  async close(): Promise<void> {
    this.#killGroup();
    await this.#until(() => this.#isClosed, 2 * CLOSING_MS);
    this.#abandonPipes();
  }

  #hear(piece: string): void {
    if (this.#isFlooding) return;
    for (const line of this.#splitter.push(piece)) this.#lines.push(line);
    this.#isFlooding =
      this.#splitter.rest().length > LONGEST_LINE || this.#lines.length > MOST_UNREAD_LINES;
    if (this.#isFlooding) this.#killGroup();
    this.#wake?.();
  }

  #abandonPipes(): void {
    for (const pipe of [this.#child.stdin, this.#child.stdout, this.#child.stderr]) pipe.destroy();
  }

  #until(isReady: () => boolean, milliseconds: number): Promise<void> | undefined {
    if (isReady()) return undefined;
    return new Promise((resolve) => {
      // If we were the ones held up, the answer is already in the pipe: poll once more first.
      const timer = setTimeout(() => setImmediate(resolve), milliseconds);
      this.#wake = () => {
        if (!isReady()) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
