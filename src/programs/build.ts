import type { Invocation } from "./line-program.js";
import { causeOf, guardGroup, spawnGroup } from "./process-group.js";

/** The beginning is kept, since a compiler's first error is the one that matters. */
const OUTPUT_KEPT = 16_000;
/** For pipes to close after a kill. Only a child that left the group can hold them longer. */
const CLOSING_MS = 500;

export interface Built {
  /** Why it did not build, as the end of a sentence about the command. */
  readonly fault?: string;
  /** A compiler that is missing is not the submission's fault. */
  readonly hasStarted: boolean;
  readonly output: string;
}

/** Runs a build command to its end, or for so many seconds. */
export function build(
  { command: [program = "", ...args], cwd }: Invocation,
  seconds: number,
): Promise<Built> {
  const child = spawnGroup(program, args, cwd);
  const killGroup = child.pid === undefined ? () => {} : guardGroup(child.pid);
  let output = "";
  let fault: string | undefined;
  const timer = setTimeout(() => {
    fault = `took more than ${seconds} s`;
    killGroup();
  }, seconds * 1000);

  child.stdin.on("error", () => {}).end();
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) {
    pipe.setEncoding("utf8").on("data", (piece: string) => {
      output += piece.slice(0, OUTPUT_KEPT - output.length);
    });
  }
  child.on("error", (error) => (fault = `could not be started: ${causeOf(program, error)}`));
  child.on("exit", (status, signal) => {
    if (status !== 0) fault ??= signal ? `was killed by ${signal}` : `exited with status ${status}`;
    killGroup();
    setTimeout(() => pipes.forEach((pipe) => pipe.destroy()), CLOSING_MS).unref();
  });
  return new Promise((resolve) => {
    child.on("close", () => {
      clearTimeout(timer);
      resolve({ fault, hasStarted: child.pid !== undefined, output });
    });
  });
}
