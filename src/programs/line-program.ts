import type { ProcessEnding, Invocation } from "./invocation.js";
import { LONGEST_LINE, lineSplitter } from "./line-splitter.js";
import { CLOSING_MS, type ProcessGroup, spawnGroup } from "./process-group.js";
import { limitTime } from "./time-limit.js";

const STDERR_KEPT = 2000;
const MOST_UNREAD_LINES = 1000;
/**
 * Most answers come within this time, so we poll for that long before sleeping. Waking a sleeping
 * core took a quarter of a check's time.
 */
const BUSY_WAIT_MS = 0.3;

/** What came of waiting for a line. */
export type LineEvent =
  | { readonly type: "line"; readonly line: string }
  | { readonly type: "silence"; readonly unfinished: string }
  | { readonly type: "flood" }
  | ({ readonly type: "end" } & ProcessEnding);

/** Another program, spoken to in lines. Every buffer that it can fill has a cap. */
export class LineProgram {
  readonly #group: ProcessGroup;
  readonly #splitter = lineSplitter();
  readonly #lines: string[] = [];
  #stderr = "";
  #isFlooding = false;
  #isClosed = false;
  /** There are two when the program is closed while its answer is awaited. */
  readonly #waiters = new Set<() => void>();

  constructor(invocation: Invocation) {
    const { child } = (this.#group = spawnGroup(invocation));
    child.stdout.setEncoding("utf8").on("data", (piece: string) => this.#hear(piece));
    child.stderr.setEncoding("utf8").on("data", (piece: string) => {
      this.#stderr = (this.#stderr + piece).slice(-STDERR_KEPT);
      invocation.onStderr?.(piece);
    });
    child.on("close", () => {
      this.#lines.push(...this.#splitter.push("\n"));
      this.#isClosed = true;
      this.#wake();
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
    this.#group.child.stdin.write(text);
  }

  endInput(): void {
    this.#group.child.stdin.end();
  }

  /** Waits for a line. The time in which the program waits for a processor does not count. */
  async listen(milliseconds: number): Promise<LineEvent> {
    await this.#until(
      () => this.#lines.length > 0 || this.#isFlooding || this.#isClosed,
      milliseconds,
    );
    const line = this.#lines.shift();
    if (line !== undefined) return { type: "line", line };
    if (this.#isFlooding) return { type: "flood" };
    const ending = this.#group.ending();
    if (ending !== undefined) return { type: "end", ...ending };
    return { type: "silence", unfinished: this.#splitter.rest() };
  }

  /** Kills it, with all that it has started. */
  async close(): Promise<void> {
    this.#group.kill();
    await this.#until(() => this.#isClosed, 2 * CLOSING_MS);
    this.#group.abandonPipes();
  }

  #hear(piece: string): void {
    if (this.#isFlooding) return;
    for (const line of this.#splitter.push(piece)) this.#lines.push(line);
    this.#isFlooding =
      this.#splitter.rest().length > LONGEST_LINE || this.#lines.length > MOST_UNREAD_LINES;
    if (this.#isFlooding) this.#group.kill();
    this.#wake();
  }

  #wake(): void {
    for (const waiter of this.#waiters) waiter();
  }

  #until(isReady: () => boolean, milliseconds: number): Promise<void> | undefined {
    if (isReady()) return undefined;
    stayAwake(isReady, performance.now() + BUSY_WAIT_MS);
    return new Promise((resolve) => {
      // If this process was the slow one, the answer is already in the pipe, so poll once more.
      const cancel = limitTime(this.#group.child.pid, milliseconds, () => setImmediate(end));
      const waiter = (): void => void (isReady() && end());
      const end = (): void => {
        this.#waiters.delete(waiter);
        cancel();
        resolve();
      };
      this.#waiters.add(waiter);
    });
  }
}

/** Keeps the event loop polling, where it would otherwise sleep until there is input. */
function stayAwake(isReady: () => boolean, until: number): void {
  if (!isReady() && performance.now() < until) setImmediate(stayAwake, isReady, until);
}
