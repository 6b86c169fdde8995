import { setTimeout as sleep } from "node:timers/promises";
import { unmarked } from "../pty/colours.js";
import { afterEcho, screenText } from "../pty/screen-text.js";
import type { Screen } from "../pty/screen.js";
import type { Exit, TerminalProgram } from "../pty/terminal-program.js";
import { endsWith } from "./pattern.js";
import type { Find } from "./reading.js";
import type { DialogueQuestion } from "./schema.js";

/** A program that prints on and on, but too slowly to flood, gets this many timeouts in all. */
const TIMEOUTS_IN_ALL = 5;
const LONGEST_NAP_MS = 25;
/** Output of more characters than this is too much to read again for each new piece of it. */
const LONG_OUTPUT = 8192;
/** Where the system does not tell that a program reads, this much silence after a prompt does. */
const SETTLING_MS = 100;
/** The silence after which a program is taken to have no more to say, where no prompt is due. */
const LAST_WORD_MS = 250;
/** Enough characters of an endless loop to see what it is. */
const LOOP_KEPT = 400;

/** A line that was typed, and all that came back. Nothing is typed in the first exchange. */
export interface Exchange {
  readonly typed?: string;
  /** With its colours marked. */
  text: string;
  /** The pattern of the prompt at its end. */
  prompt?: string;
  /** What was read in it, and in those before it since the last move. */
  finds?: readonly Find[];
}

/** Why a program's output has stopped. At a `read` it waits for input, but no prompt fits. */
export type Pause =
  | { readonly type: "prompt"; readonly question: DialogueQuestion }
  | { readonly type: "exit"; readonly exit: Exit }
  | { readonly type: "read" | "flood" | "silence" | "chatter" };

/** Says of the output so far whether the game is over, or whether a read may come with no prompt. */
export type Expectation = (text: string) => "end" | "read" | undefined;

/** Types lines to a program, waits until it reads again, and keeps the transcript. */
export class Speaker {
  readonly transcript: Exchange[] = [{ text: "" }];
  readonly #program: TerminalProgram;
  readonly #screen: Screen | undefined;
  #undisplayed = "";
  /** Whether it has stood at a prompt without being seen to read, so that it reads in some other way. */
  #isOpaque = false;

  constructor(program: TerminalProgram, screen?: Screen) {
    this.#program = program;
    this.#screen = screen;
  }

  get latest(): Exchange {
    return this.transcript.at(-1)!;
  }

  type(line: string): void {
    if (this.#screen) this.#undisplayed += this.#program.output;
    this.transcript.push({ typed: line, text: "" });
    this.#program.type(line);
  }

  /** All that stands on the display, if there is one. Ask once for each typed line at most. */
  display(): Promise<string> | undefined {
    const output = this.#undisplayed + this.#program.output;
    this.#undisplayed = this.#program.output = "";
    return this.#screen?.after(output);
  }

  /** Waits until the program reads, or its output stops for another reason. */
  async listen(
    questions: readonly DialogueQuestion[],
    timeoutMs: number,
    expect: Expectation,
  ): Promise<Pause> {
    const program = this.#program;
    const stopwatch = program.startStopwatch();
    let [heardAt, length, nap] = [0, -1, 2];
    let question: DialogueQuestion | undefined;
    let expected: ReturnType<Expectation>;
    const isHeard = (): boolean => {
      if (program.output.length === length) return false;
      length = program.output.length;
      const text = (this.latest.text = this.#fresh());
      if (program.isFlooding) return true;
      question = text ? questions.find(({ prompt }) => endsWith(prompt, text)) : undefined;
      expected = question ? undefined : expect(text);
      return true;
    };
    for (;;) {
      const wasHeard = isHeard();
      // New output that is no prompt is likely to go on, and is not worth a look at the program.
      const activity = wasHeard && !question ? "busy" : program.activity();
      const isNew = isHeard() || wasHeard;
      if (program.isFlooding) return { type: "flood" };
      if (program.exit !== undefined) return { type: "exit", exit: program.exit };
      const isReading = activity === "reading";
      if (question && (isReading || activity === "idle")) return this.#prompted(question);
      if (expected && isReading) return { type: "read" };

      // Most replies end above, without the look at the program that reading the stopwatch may take.
      const now = stopwatch();
      if (isNew) [heardAt, nap] = [now, 2];
      const isQuietFor = (milliseconds: number): boolean => now - heardAt >= milliseconds;
      const mayRead = ["idle", "polling", "unknown"].includes(activity) || this.#isOpaque;
      if (question && isQuietFor(mayRead ? SETTLING_MS : timeoutMs)) {
        this.#isOpaque ||= !mayRead;
        return this.#prompted(question);
      }
      // One thread may read while another has yet to print the prompt.
      if (isReading && isQuietFor(2 * LAST_WORD_MS)) return { type: "read" };
      if ((expected === "end" || (expected && mayRead)) && isQuietFor(LAST_WORD_MS))
        return { type: "read" };
      if (isQuietFor(timeoutMs)) return { type: isReading ? "read" : "silence" };
      if (now > TIMEOUTS_IN_ALL * timeoutMs) return { type: "chatter" };
      await (length > LONG_OUTPUT ? sleep(LONGEST_NAP_MS) : program.waitForActivity(nap));
      nap = Math.min(2 * nap, LONGEST_NAP_MS);
    }
  }

  /** Where the system does not tell, a program that is reading shows it by reacting to the end of input. */
  isReading(milliseconds: number): Promise<boolean> {
    this.#program.endInput();
    return this.#program.waitForActivity(milliseconds);
  }

  /** Ends its input for good, and says whether that makes it stop. */
  async stopsAtEndOfInput(milliseconds: number): Promise<boolean> {
    const program = this.#program;
    const stopwatch = program.startStopwatch();
    const before = program.output.length;
    let due = 0;
    while (program.exit === undefined && !program.isFlooding && stopwatch() < milliseconds) {
      if (performance.now() >= due) {
        program.endInput();
        due = performance.now() + Math.max(LONGEST_NAP_MS, milliseconds / 100);
      }
      await program.waitForActivity(LONGEST_NAP_MS);
    }
    this.transcript.push({
      typed: "(the end of input)",
      text: screenText(program.output.slice(before, before + LOOP_KEPT)),
    });
    return program.exit !== undefined && !program.isFlooding;
  }

  #prompted(question: DialogueQuestion): Pause {
    this.latest.prompt = question.prompt.source;
    return { type: "prompt", question };
  }

  /** The output since the last line was typed, without its echo. */
  #fresh(): string {
    const shown = screenText(this.#program.output);
    const { typed } = this.latest;
    const prompt = this.transcript.at(-2)?.text.split("\n").at(-1) ?? "";
    return typed === undefined ? shown : afterEcho(shown, typed, unmarked(prompt));
  }
}
