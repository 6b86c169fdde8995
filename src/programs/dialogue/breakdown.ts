import { type Trouble, trouble } from "../trouble.js";
import type { Pause, Speaker } from "./speaker.js";

const NO_PROMPT = "The program waits, but no prompt of the dialogue fits its output.";
const WHOLE_LINE =
  " A prompt that ends its line needs a pattern that reaches that far: add .* to it. If the prompt is missing below, the program has not flushed it, so use the line before it.";

/** Output that the dialogue does not cover. It says nothing of the rules. */
export interface Unreadable {
  readonly type: "unreadable";
  readonly message: string;
}

export function unreadable(message: string): Unreadable {
  return { type: "unreadable", message };
}

/** Decides whether the program or the dialogue is at fault when output stops with no prompt and no end. */
export async function breakdown(
  speaker: Speaker,
  pause: Exclude<Pause, { type: "prompt" | "exit" }>,
  milliseconds: number,
): Promise<Trouble | Unreadable> {
  if (pause.type === "flood")
    return trouble("malformed", "The program floods its output.", "Look for an endless loop.");
  if (pause.type === "chatter")
    return trouble("timeout", "The program prints on and on, and never asks for a move.");
  if (pause.type === "read" || (await speaker.isReading(Math.min(milliseconds, 2000))))
    return unreadable(NO_PROMPT + (speaker.latest.text.endsWith("\n") ? WHOLE_LINE : ""));
  return trouble(
    "timeout",
    `The program hangs: it was silent for ${milliseconds / 1000} s, and is not reading.`,
    "Look for an endless loop. If it pauses on purpose, raise the timeout.",
  );
}
