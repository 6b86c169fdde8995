import { flatten, type Paint, type Styled } from "../base/styled.js";

/** Where a person reads and types. All text that it is handed is already safe to show. */
export interface Console {
  write(text: string): void;
  /** Shows the prompt and gives the line, or `undefined` once the person has gone. */
  readLine(prompt: string): Promise<string | undefined>;
  /** Wipes the screen and what has scrolled off it. Present where that can be done. */
  clear?(): void;
  /** Whether the person has gone while nothing was being asked of them. */
  hasLeft?(): Promise<boolean>;
  /** Present where colour is wanted. */
  readonly paint?: Paint;
}

/** Writes the text and ends the line. */
export function say(console: Console, text: Styled): void {
  console.write(`${flatten(text, console.paint)}\n`);
}
