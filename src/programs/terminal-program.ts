import { closeSync, constants, openSync } from "node:fs";
import { constants as system } from "node:os";
import { type IPty, spawn } from "@lydell/node-pty";
import { attempt } from "../base/result.js";
import type { Invocation } from "./invocation.js";
import { guardGroup } from "./process-group.js";

/** The most characters that a program may print between two typed lines. */
const MOST_OUTPUT = 256 * 1024;
const EXIT_POLL_MS = 10;
const CLOSING_MS = 1000;
const END_OF_INPUT = "\x04";

export interface Exit {
  readonly status: number;
  readonly signal?: string;
}

/** Throws on Windows, whose terminals repaint a program's output, and have no Ctrl-D to end its input. */
function requireTerminals(): void {
  if (process.platform === "win32")
    throw new Error(
      "A dialogue needs a Unix terminal, which Windows lacks, so run this check in WSL, or on Linux or macOS.",
    );
}

/** Another program, on a pseudo-terminal. On a pipe, many programs would buffer their prompts. */
export class TerminalProgram {
  /** All that it has printed since the last line was typed, the echo included. */
  output = "";
  isFlooding = false;
  /** It is set once all of the output has come. */
  exit: Exit | undefined;

  readonly #pty: IPty;
  readonly #killGroup: () => void;
  readonly #letGo: () => void;
  #isGone = false;
  #wake: (() => void) | undefined;

  constructor({ command: [program = "", ...args], cwd }: Invocation) {
    requireTerminals();
    // Without a locale, Java prints "?" for every letter outside ASCII.
    const env = { LANG: "C.UTF-8", ...process.env, COLUMNS: "200", LINES: "50" };
    const pty = (this.#pty = spawn(program, args, {
      name: "xterm",
      cols: 200,
      rows: 50,
      cwd,
      env,
    }));
    this.#killGroup = guardGroup(pty.pid);
    this.#letGo = this.#holdOpen();
    pty.onData((piece) => {
      if (this.isFlooding) return;
      this.output += piece;
      this.isFlooding = this.output.length > MOST_OUTPUT;
      if (this.isFlooding) this.#kill();
      this.#wake?.();
    });
    pty.onExit(({ exitCode, signal }) => {
      this.#isGone = true;
      this.#killGroup();
      this.#letGo();
      const name = Object.entries(system.signals).find(([, number]) => number === signal)?.[0];
      this.exit = { status: exitCode, signal: name };
      this.#wake?.();
    });
  }

  /** Keep it short: a long write to a program that is not reading would block us for good. */
  type(line: string): void {
    this.output = "";
    this.#press(`${line}\r`);
  }

  /** Presses Ctrl-D. On a terminal that ends one read, and not every later one. */
  endInput(): void {
    this.#press(END_OF_INPUT);
  }

  /** Waits for output or an exit, and says whether there was any. */
  waitForActivity(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      // If this process was the slow one, the output is already waiting, so poll once more.
      const timer = setTimeout(() => setImmediate(resolve, false), milliseconds);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** Kills it, with all that it has started. */
  async close(): Promise<void> {
    this.#kill();
    this.#letGo();
    const deadline = performance.now() + CLOSING_MS;
    while (this.exit === undefined && performance.now() < deadline)
      await this.waitForActivity(CLOSING_MS);
  }

  #press(keys: string): void {
    if (!this.#isGone) this.#pty.write(keys);
  }

  /** Kills the process as well as its group, since just after the spawn it may not lead one yet. */
  #kill(): void {
    if (!this.#isGone) this.#pty.kill("SIGKILL");
    this.#killGroup();
  }

  /**
   * Output past 4 KiB is lost at an exit unless the program's side of the terminal stays open. While
   * it does, node-pty reports the exit 200 ms late, so we let go once the output has run dry.
   */
  #holdOpen(): () => void {
    const name = "ptsName" in this.#pty ? String(this.#pty.ptsName) : "";
    let held = attempt(() => openSync(name, constants.O_RDWR | constants.O_NOCTTY));
    let seen = 0;
    const timer = setInterval(() => {
      if (this.#isGone && seen === this.output.length) letGo();
      this.#isGone ||= !attempt(() => process.kill(this.#pty.pid, 0)).ok;
      seen = this.output.length;
    }, EXIT_POLL_MS);

    function letGo(): void {
      clearInterval(timer);
      if (held.ok) closeSync(held.value);
      held = { ok: false, error: "closed" };
    }
    return letGo;
  }
}
