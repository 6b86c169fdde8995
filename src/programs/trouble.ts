import { quote } from "../base/phrases.js";
import type { LineEvent } from "./line-program.js";
import { NOT_A_MESSAGE } from "./protocol.js";

/** What another program did in place of answering. */
export interface Trouble {
  readonly type: "trouble";
  readonly kind: "malformed" | "crash" | "timeout";
  readonly message: string;
  /** The likeliest fix. */
  readonly hint?: string;
  /** The text that it did send, if any. */
  readonly text?: string;
}

const LONGEST_TEXT = 2000;
const USE_STDERR =
  "Standard output is for the protocol alone, one JSON object a line. Print anything else to standard error.";

export function noAnswer(
  heard: Exclude<LineEvent, { type: "line" }>,
  milliseconds: number,
): Trouble {
  switch (heard.type) {
    case "flood":
      return trouble("malformed", "The program floods its output.", USE_STDERR);
    case "end":
      return trouble(
        "crash",
        `The program ${heard.how}.`,
        heard.kind === "clean"
          ? "It must answer until its input ends, also after a game is over."
          : undefined,
      );
    case "silence":
      return trouble(
        "timeout",
        `The program gave no answer within ${milliseconds / 1000} s.`,
        heard.unfinished === ""
          ? "Flush the output after each line, as in Python's print(…, flush=True) or C's fflush(stdout). If it does, look for an endless loop."
          : `It sent ${quote(heard.unfinished)} with no line feed. End each answer with one, and flush.`,
        heard.unfinished || undefined,
      );
  }
}

export function badLine(line: string, why: string): Trouble {
  const hint = why === NOT_A_MESSAGE ? USE_STDERR : undefined;
  return trouble("malformed", `The program's answer is not in the protocol. ${why}`, hint, line);
}

export function extraLine(line: string): Trouble {
  const hint = line.startsWith("{") ? "Answer each request with exactly one line." : USE_STDERR;
  return trouble(
    "malformed",
    "The program sent an extra line, beside its one answer to each request.",
    hint,
    line,
  );
}

export function trouble(
  kind: Trouble["kind"],
  message: string,
  hint?: string,
  text?: string,
): Trouble {
  const kept =
    text !== undefined && text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return { type: "trouble", kind, message, hint, text: kept };
}
