import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { onExit } from "signal-exit";
import { attempt } from "../core/result.js";

/**
 * Takes charge of a process that leads its own group. The result kills the whole group, which also
 * happens if this process ends first, be it by Ctrl-C.
 */
export function guardGroup(pid: number): () => void {
  let isKilled = false;
  const release = onExit(kill);

  function kill(): void {
    // Once the group is gone, its number may come to mean someone else's.
    if (isKilled) return;
    isKilled = true;
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // Every member has already ended.
    }
  }

  return () => {
    kill();
    release();
  };
}

/** Node throws on a path through a file, where it reports any other missing program as an event. */
export function spawnGroup(
  program: string,
  args: string[],
  cwd?: string,
): ChildProcessWithoutNullStreams {
  const spawned = attempt(() => spawn(program, args, { cwd, detached: true }));
  return spawned.ok ? spawned.value : spawn("/no/such/program");
}

export function causeOf(program: string, error: NodeJS.ErrnoException): string {
  if (error.code === "EACCES") return `"${program}" is not executable`;
  if (error.code !== "ENOENT") return error.message;
  const advice = program.includes(" ")
    ? " (no shell is used, so give each word as an argument)"
    : "";
  return `there is no program "${program}"${advice}`;
}
