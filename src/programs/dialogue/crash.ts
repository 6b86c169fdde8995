import type { Exit } from "../terminal-program.js";
import { type Trouble, trouble } from "../trouble.js";

/** A program may end a lost game with any status, so a status alone does not make a crash. */
const FATAL_WORDS = /error|exception|traceback|panic|fatal|abort|can't|cannot| line \d+/i;
const STACK_TRACE =
  /Traceback \(most recent call last\)|^ +File ".+", line \d+$|Exception in thread "|^\s+at .+:\d+\)?$/m;
const THROWN = /\b\w*(?:Error|Exception)(?:: .{1,200}|$)/m;
const NOT_STARTED = /^execvp\(3\) failed\.: (.*)/;

/** A stack trace may quote the program's source, and with it the words of a prompt or of a win. */
export function hasStackTrace(text: string): boolean {
  return STACK_TRACE.test(text);
}

/** Whether an exit is a crash. After the end of a game, that takes a signal or a stack trace. */
export function crashIn(
  { status, signal }: Exit,
  text: string,
  isOver: boolean,
): Trouble | undefined {
  const [, cause] = NOT_STARTED.exec(text) ?? [];
  if (cause !== undefined) return trouble("crash", `The program could not be started: ${cause}.`);
  if (signal !== undefined) return trouble("crash", `The program was killed by ${signal}.`);
  if (status === 0) return undefined;
  const exited = `The program exited with status ${status}`;
  if (hasStackTrace(text)) {
    const [thrown] = THROWN.exec(text) ?? [];
    return trouble("crash", thrown ? `${exited}, after ${thrown}` : `${exited}.`);
  }
  const seemsFatal = !isOver && (text.trim() === "" || FATAL_WORDS.test(text));
  return seemsFatal ? trouble("crash", `${exited}.`) : undefined;
}
