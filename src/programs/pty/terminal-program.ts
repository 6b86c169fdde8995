import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { type IPty, spawn } from "@lydell/node-pty";
import { attempt } from "../../base/result.js";
import { type Activity, activityOf, type PendingRead } from "../activity.js";
import type { Invocation } from "../invocation.js";
import { guardGroup, launchFor, signalNamed } from "../process-group.js";
import { programStopwatch, type Stopwatch } from "../stopwatch.js";
import { COLUMNS, ROWS } from "./screen.js";

/** The most characters that a program may print between two typed lines. */
const MOST_OUTPUT = 256 * 1024;
const EXIT_POLL_MS = 10;
const CLOSING_MS = 1000;
const END_OF_INPUT = "\x04";
const buffer = Buffer.alloc(64 * 1024);

export interface Exit {
  readonly status: number;
  /** What killed it, if anything did. */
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
  /** What it has written to standard error since then, if that is kept apart. */
  errors = "";

  readonly #pty: IPty;
  readonly #descriptor: number;
  readonly #decoder = new StringDecoder();
  readonly #errorFile: number | undefined;
  readonly #killGroup: () => void;
  readonly #letGo: () => void;
  #isGone = false;
  #wake: (() => void) | undefined;
  /** The latest read that it was seen in, and the one that the last line was typed for. */
  #read: PendingRead | undefined;
  #answered: string | undefined;

  /**
   * With `errorsTo`, its standard error goes to that file, and joins the output only when it pauses.
   * That tells the two apart, at some risk to their order.
   */
  constructor(invocation: Invocation, errorsTo?: string) {
    requireTerminals();
    const { command, env: given, watch } = launchFor(invocation);
    this.#errorFile = errorsTo === undefined ? undefined : openSync(errorsTo, "w+");
    // The shell reads none of the command's words: it only passes them on.
    const redirect = errorsTo === undefined ? [] : ["/bin/sh", "-c", 'exec "$@" 2>>"$0"', errorsTo];
    const [program = "", ...args] = [...redirect, ...command];
    // Without a locale, Java prints "?" for every letter outside ASCII.
    const env = { LANG: "C.UTF-8", ...given, COLUMNS: `${COLUMNS}`, LINES: `${ROWS}` };
    const size = { cols: COLUMNS, rows: ROWS };
    const pty = spawn(program, args, {
      name: "xterm",
      ...size,
      cwd: invocation.cwd,
      env,
      encoding: null,
    });
    this.#pty = pty;
    this.#descriptor = "fd" in pty ? Number(pty.fd) : -1;
    this.#killGroup = guardGroup(pty.pid);
    this.#letGo = this.#holdOpen();
    const killerAt = watch?.(pty.pid, () => this.#kill());
    pty.onData((bytes) => this.#hear(this.#decoder.write(bytes)));
    pty.onExit(({ exitCode, signal }) => {
      this.#isGone = true;
      this.#killGroup();
      this.#letGo();
      this.#readErrors();
      if (this.#errorFile !== undefined) closeSync(this.#errorFile);
      this.exit = { status: exitCode, signal: killerAt?.(exitCode) ?? signalNamed(signal) };
      this.#wake?.();
    });
  }

  startStopwatch(): Stopwatch {
    return programStopwatch(this.#pty.pid);
  }

  /** What it is doing. If it is reading, all that it printed before that is in `output`. */
  activity(): Activity["type"] {
    if (this.#isGone) return "busy";
    const activity = activityOf(this.#pty.pid, this.#read?.thread);
    if (activity.type === "reading") {
      // A typed line takes a moment to reach it.
      if (activity.read === this.#answered) return "busy";
      this.#read = activity;
    }
    if (activity.type === "busy") return "busy";
    this.#readOutput();
    this.#readErrors();
    return activity.type;
  }

  /** Keep it short: a terminal takes only a few KiB at a time. */
  type(line: string): void {
    this.output = this.errors = "";
    this.#answered = this.#read?.read;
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

  #hear(text: string): void {
    if (this.isFlooding) return;
    this.output += text;
    this.isFlooding = this.output.length > MOST_OUTPUT;
    if (this.isFlooding) this.#kill();
    this.#wake?.();
  }

  /** Takes output that is still on its way through the kernel, which a read waits for. */
  #readOutput(): void {
    while (!this.isFlooding) {
      const length = attempt(() => readSync(this.#descriptor, buffer));
      if (!length.ok || length.value === 0) return;
      this.#hear(this.#decoder.write(buffer.subarray(0, length.value)));
    }
  }

  #readErrors(): void {
    if (this.#errorFile === undefined) return;
    const text = buffer.toString("utf8", 0, readSync(this.#errorFile, buffer));
    this.errors += text;
    if (text !== "") this.#hear(text);
  }

  /** node-pty writes from another thread, by when the descriptor may be closed, or another terminal's. */
  #press(keys: string): void {
    if (!this.#isGone) attempt(() => writeSync(this.#descriptor, keys));
  }

  /** Kills the process as well as its group, since just after the spawn it may not lead one yet. */
  #kill(): void {
    if (!this.#isGone) this.#pty.kill("SIGKILL");
    this.#killGroup();
  }

  /**
   * Output past 4 KiB is lost at an exit unless the program's side of the terminal stays open. While
   * it does, node-pty reports the exit 200 ms late, and drops what is unread then. So we read the rest
   * as soon as the program is gone, and let go.
   */
  #holdOpen(): () => void {
    const name = "ptsName" in this.#pty ? String(this.#pty.ptsName) : "";
    let held = attempt(() => openSync(name, constants.O_RDWR | constants.O_NOCTTY));
    const timer = setInterval(() => {
      this.#isGone ||= !attempt(() => process.kill(this.#pty.pid, 0)).ok;
      if (!this.#isGone) return;
      this.#readOutput();
      letGo();
    }, EXIT_POLL_MS);

    function letGo(): void {
      clearInterval(timer);
      if (held.ok) closeSync(held.value);
      held = { ok: false, error: "closed" };
    }
    return letGo;
  }
}
