import type { Exit } from "../terminal-program.js";
import { type Trouble, trouble } from "../trouble.js";
import type { Pause, Speaker } from "./speaker.js";

/** A program may end a lost game with any status, so a status alone does not make a crash. */
const LAST_WORDS = /error|exception|traceback|panic|fatal|abort|can't|cannot| line \d+/i;
const NO_PROMPT = "The program waits, but no prompt of the dialogue fits its output.";
const WHOLE_LINE =
  " A prompt that ends its line needs a pattern that reaches that far: add .* to it.";
const NOT_STARTED = /^execvp\(3\) failed\.: (.*)/;

/** Output that the dialogue does not cover. It says nothing of the rules. */
export interface Unreadable {
  readonly type: "unreadable";
  readonly message: string;
}

export function unreadable(message: string): Unreadable {
  return { type: "unreadable", message };
}

/** Whose fault it is that output stopped with neither a prompt nor the end of the game. */
export async function breakdown(
  speaker: Speaker,
  pause: Exclude<Pause, { type: "prompt" }>,
  milliseconds: number,
): Promise<Trouble | Unreadable> {
  switch (pause.type) {
    case "flood":
      return trouble("malformed", "The program floods its output.", "Look for an endless loop.");
    case "chatter":
      return trouble("timeout", "The program prints on and on, and never asks for a move.");
    case "exit":
      return exited(pause.exit, speaker.latest.text);
    case "silence":
      if (await speaker.isReading(Math.min(milliseconds, 2000)))
        return unreadable(NO_PROMPT + (speaker.latest.text.endsWith("\n") ? WHOLE_LINE : ""));
      return trouble(
        "timeout",
        `The program hangs: it was silent for ${milliseconds / 1000} s, and is not reading.`,
        "Look for an endless loop. If it pauses on purpose, raise the timeout.",
      );
  }
}

function exited({ status, signal }: Exit, text: string): Trouble | Unreadable {
  const [, cause] = NOT_STARTED.exec(text) ?? [];
  if (cause !== undefined) return trouble("crash", `The program could not be started: ${cause}.`);
  if (signal !== undefined) return trouble("crash", `The program was killed by ${signal}.`);
  if (status !== 0 && (text.trim() === "" || LAST_WORDS.test(text)))
    return trouble("crash", `The program exited with status ${status}.`);
  return unreadable(
    `The program ended with status ${status}, but neither won nor lost fits its output.`,
  );
}
