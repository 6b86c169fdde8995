import type { Invocation } from "./invocation.js";
import { spawnGroup } from "./process-group.js";
import { limitTime } from "./time-limit.js";

/** The beginning is kept, since a compiler's first error is the one that matters. */
const OUTPUT_KEPT = 16_000;

export interface Built {
  /** Why it did not build, as the end of a sentence about the command. */
  readonly fault?: string;
  /** False if the command could not start. A missing compiler is not the submission's fault. */
  readonly hasStarted: boolean;
  readonly output: string;
}

/** Runs a build command to its end, or for so many seconds of its own. */
export async function build(invocation: Invocation, seconds: number): Promise<Built> {
  const { child, kill, ending } = spawnGroup(invocation);
  let output = "";
  let overrun: string | undefined;
  const cancel = limitTime(child.pid, seconds * 1000, () => {
    overrun = `took more than ${seconds} s`;
    kill();
  });

  child.stdin.end();
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding("utf8").on("data", (piece: string) => {
      output += piece.slice(0, OUTPUT_KEPT - output.length);
    });
  }
  await new Promise((resolve) => child.on("close", resolve));
  cancel();
  const { kind, how } = ending()!;
  const fault = overrun ?? (kind === "clean" ? undefined : how);
  return { fault, hasStarted: kind !== "unstarted", output };
}
