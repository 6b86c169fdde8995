import { fork } from "node:child_process";
import { once } from "node:events";
import type { RoundGame, RoundRunner } from "../../arena/tournament/round.js";
import { childrenOf } from "../../programs/activity.js";
import { CLOSING_MS, guardGroup } from "../../programs/process-group.js";
import { TOURNAMENT_JOB } from "../files.js";
import type { JobOrder, JobReport } from "./job.js";

/**
 * Plays rounds in a process of its own. A thread would do for bots, but one that is stopped cannot
 * stop the programs that it has started.
 */
export function startJob(order: JobOrder): RoundRunner {
  // What a game prints must not get into the results. In a group of its own, Ctrl-C is left to the parent.
  const child = fork(TOURNAMENT_JOB, [], {
    stdio: ["ignore", 2, 2, "ipc"],
    detached: process.platform !== "win32",
  });
  const exited = once(child, "exit");
  let isFirst = true;
  let pending:
    | { resolve(games: readonly RoundGame[]): void; reject(error: Error): void }
    | undefined;

  child.on("message", (report: JobReport) => {
    const asker = pending;
    pending = undefined;
    if (report.ok) asker?.resolve(report.value);
    else asker?.reject(new Error(report.error));
  });
  child.on("exit", (status, signal) => {
    pending?.reject(new Error(`A job ended in mid-game, with ${signal ?? `status ${status}`}.`));
    pending = undefined;
  });

  /** A job that is deep in a search hears no signal, and so cannot kill its own programs. */
  function killOutright(): void {
    for (const program of childrenOf(child.pid!)) guardGroup(program)();
    child.kill("SIGKILL");
  }

  return {
    play: (round) =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject };
        child.send({ round, ...(isFirst && { order }) }, (error) => error && reject(error));
        isFirst = false;
      }),
    async close() {
      const timer = pending && setTimeout(killOutright, CLOSING_MS);
      if (pending !== undefined) child.kill();
      else if (child.connected) child.disconnect();
      await exited.finally(() => clearTimeout(timer));
    },
  };
}
