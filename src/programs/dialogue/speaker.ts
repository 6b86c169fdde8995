import type { Invocation } from "../invocation.js";
import { afterEcho, redraws, screenText } from "../screen-text.js";
import { type Exit, TerminalProgram } from "../terminal-program.js";
import { hasStackTrace } from "./crash.js";
import { endsWith } from "./pattern.js";
import type { Find } from "./reading.js";
import type { DialogueQuestion } from "./schema.js";

/** A program that prints on and on, but too slowly to flood, gets this many timeouts in all. */
const TIMEOUTS_IN_ALL = 5;
const KEY_REPEAT_MS = 25;
/** How long to wait for more after what may only look like a prompt. */
const SECOND_LOOK_MS = 500;
/** Enough characters of an endless loop to see what it is. */
const LOOP_KEPT = 400;

/** A line that was typed, and all that came back. Nothing is typed in the first exchange. */
export interface Exchange {
  readonly typed?: string;
  text: string;
  /** The pattern of the prompt at its end. */
  prompt?: string;
  /** What was read in it, and in those before it since the last move. */
  finds?: readonly Find[];
}

/** Why a program's output has stopped. */
export type Pause =
  | { readonly type: "prompt"; readonly question: DialogueQuestion }
  | { readonly type: "exit"; readonly exit: Exit }
  | { readonly type: "flood" }
  | { readonly type: "silence" }
  | { readonly type: "chatter" };

/** Types lines to a program, waits for its prompts, and keeps the transcript. */
export class Speaker {
  readonly transcript: Exchange[] = [{ text: "" }];
  readonly #program: TerminalProgram;

  constructor(invocation: Invocation) {
    this.#program = new TerminalProgram(invocation);
  }

  get latest(): Exchange {
    return this.transcript.at(-1)!;
  }

  type(line: string): void {
    this.transcript.push({ typed: line, text: "" });
    this.#program.type(line);
  }

  /**
   * Waits until the output ends in one of the prompts, or stops for another reason. `patience`
   * gives the milliseconds of silence to allow after the output so far.
   */
  async listen(
    questions: readonly DialogueQuestion[],
    patience: (text: string) => number,
  ): Promise<Pause> {
    const program = this.#program;
    const exchange = this.latest;
    const deadline = performance.now() + TIMEOUTS_IN_ALL * patience("");
    const lastPrompt = this.transcript.at(-2)?.text.split("\n").at(-1) ?? "";
    for (;;) {
      const shown = screenText(program.output);
      const fresh =
        exchange.typed === undefined ? shown : afterEcho(shown, exchange.typed, lastPrompt);
      exchange.text = fresh ?? "";
      if (program.isFlooding) return { type: "flood" };
      const question = fresh ? questions.find(({ prompt }) => endsWith(prompt, fresh)) : undefined;
      // We type so fast that a line editor may only now be drawing the prompt that we have answered.
      const isOld =
        exchange.typed !== undefined && (lastPrompt + exchange.typed).startsWith(exchange.text);
      const mayBeFalse =
        question && ((isOld && redraws(program.output)) || hasStackTrace(exchange.text));
      const canWait = !program.exit && performance.now() < deadline;
      if (mayBeFalse && canWait && (await program.waitForActivity(SECOND_LOOK_MS))) continue;
      exchange.prompt = question?.prompt.source;
      if (question !== undefined) return { type: "prompt", question };
      if (program.exit !== undefined) return { type: "exit", exit: program.exit };
      if (performance.now() > deadline) return { type: "chatter" };
      if (!(await program.waitForActivity(patience(exchange.text)))) return { type: "silence" };
    }
  }

  /** Whether more comes after the prompt that was last heard. */
  goesOn(milliseconds: number): Promise<boolean> {
    return this.#program.exit
      ? Promise.resolve(false)
      : this.#program.waitForActivity(milliseconds);
  }

  /** Nothing signals that a program is waiting for input, but one that is will react to its end. */
  isReading(milliseconds: number): Promise<boolean> {
    this.#program.endInput();
    return this.#program.waitForActivity(milliseconds);
  }

  /** Ends its input for good, and says whether that makes it stop. */
  async stopsAtEndOfInput(milliseconds: number): Promise<boolean> {
    const program = this.#program;
    const deadline = performance.now() + milliseconds;
    const before = program.output.length;
    let due = 0;
    while (program.exit === undefined && !program.isFlooding && performance.now() < deadline) {
      if (performance.now() >= due) {
        program.endInput();
        due = performance.now() + Math.max(KEY_REPEAT_MS, milliseconds / 100);
      }
      await program.waitForActivity(KEY_REPEAT_MS);
    }
    this.transcript.push({
      typed: "(the end of input)",
      text: screenText(program.output.slice(before, before + LOOP_KEPT)),
    });
    return program.exit !== undefined && !program.isFlooding;
  }

  close(): Promise<void> {
    return this.#program.close();
  }
}
