import { shorten } from "../../base/phrases.js";
import type { Exit } from "../pty/terminal-program.js";
import { type Trouble, trouble } from "../trouble.js";

const NOT_STARTED = /^execvp\(3\) failed\.: (.*)/;
/** One line without any of these is a farewell, which some languages write to standard error too. */
const COMPLAINS = /[:\d]|error|exception|fatal|panic|abort|fail|crash/i;
const LONGEST_CAUSE = 200;

/** An exit that is a crash whatever was printed. */
export function violentEnd({ signal }: Exit, text: string): Trouble | undefined {
  const [, cause] = NOT_STARTED.exec(text) ?? [];
  if (cause !== undefined) return trouble("crash", `The program could not be started: ${cause}.`);
  return signal === undefined ? signal : trouble("crash", `The program was killed by ${signal}.`);
}

/**
 * A program may end a game with any status, so a crash takes a complaint on standard error as well.
 * `lines` are its last words, which no pattern fits.
 */
export function crashIn({ status }: Exit, lines: readonly string[]): Trouble | undefined {
  if (status === 0 || (lines.length <= 1 && !COMPLAINS.test(lines[0] ?? ""))) return undefined;
  // Runtimes indent the calls that led there, and not the cause.
  const causes = lines.filter((line) => /^\S/.test(line));
  const cause = causes.findLast((line) => /error|exception|: \S/i.test(line)) ?? lines.at(-1)!;
  const after = shorten(cause.trim(), LONGEST_CAUSE);
  return trouble("crash", `The program exited with status ${status}, after ${after}`);
}
