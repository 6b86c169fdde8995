import { createInterface, type Interface } from "node:readline";
import { isatty } from "node:tty";

/**
 * Standard input, a line at a time. It queues what arrives early, which `readline.question` would
 * lose, and holds the process open only while a line is awaited.
 */
export class LineReader {
  isInterrupted = false;

  readonly #readline: Interface;
  /** Both ends are a terminal, so lines are edited here and Ctrl-C arrives as a key. */
  readonly #isEditing = isatty(0) && isatty(1);
  #queue: string[] = [];
  #taken = 0;
  #hasEnded = false;
  #wake: (() => void) | undefined;

  constructor() {
    this.#readline = createInterface({
      input: process.stdin,
      output: this.#isEditing ? process.stdout : undefined,
      terminal: this.#isEditing,
      crlfDelay: Infinity,
      // The up arrow would show one player what another typed.
      historySize: 0,
    });
    this.#readline.on("line", (line) => {
      this.#queue.push(line);
      this.#wake?.();
    });
    this.#readline.on("close", () => {
      this.#hasEnded = true;
      this.#wake?.();
    });
    this.#readline.on("SIGINT", () => this.interrupt());
    this.#readline.on("SIGTSTP", () => this.#suspend());
    this.#readline.on("error", () => this.interrupt());
    this.#rest();
  }

  /** Whether the next line will show on the screen as it is typed, so that it needs no echo. */
  get showsTyping(): boolean {
    return process.stdin.isTTY && !this.#hasEnded && this.#taken === this.#queue.length;
  }

  /** The next line, or `undefined` at the end. `prompt` is on the screen, and is kept in a redraw. */
  async read(prompt: string): Promise<string | undefined> {
    if (this.#taken === this.#queue.length && !this.#hasEnded) {
      this.#queue = [];
      this.#taken = 0;
      if (this.#isEditing) process.stdin.setRawMode(true);
      this.#readline.setPrompt(prompt.slice(prompt.lastIndexOf("\n") + 1));
      this.#readline.prompt(true);
      await new Promise<void>((resolve) => (this.#wake = resolve));
      this.#rest();
    }
    return this.#taken < this.#queue.length ? this.#queue[this.#taken++] : undefined;
  }

  /** Ends the input now, dropping what is queued. */
  interrupt(): void {
    this.isInterrupted = true;
    this.#taken = this.#queue.length;
    this.#readline.close();
  }

  /** Readline's own Ctrl-Z stops this process but not an npm above it, and never reads again. */
  #suspend(): void {
    if (process.platform === "win32") return;
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    this.#readline.prompt(true);
  }

  #rest(): void {
    if (this.#hasEnded) return;
    this.#readline.pause();
    if (this.#isEditing) process.stdin.setRawMode(false);
  }
}
