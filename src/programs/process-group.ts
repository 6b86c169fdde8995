import { onExit } from "signal-exit";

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
