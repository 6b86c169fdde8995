import { fork } from "node:child_process";
import { once } from "node:events";
import type { RoundGame, RoundRunner } from "../../arena/tournament/round.js";
import { err } from "../../base/result.js";
import { childrenOf } from "../../programs/activity.js";
import { CLOSING_MS, guardGroup } from "../../programs/process-group.js";
import { TOURNAMENT_JOB } from "../files.js";
import type { JobOrder, JobReport } from "./job.js";

/**
 * Plays rounds in a process of its own. A thread would do for bots, but one that is stopped cannot
 * stop the programs that it has started. A round that fails goes to `onFailure`, and never ends.
 */
export function startJob(
  order: JobOrder,
  onFailure: (why: string, round: number) => void,
): RoundRunner {
  // What a game prints must not get into the results. In a group of its own, Ctrl-C is left to the parent.
  const child = fork(TOURNAMENT_JOB, [], {
    stdio: ["ignore", 2, 2, "ipc"],
    detached: process.platform !== "win32",
  });
  const exited = once(child, "exit");
  let isFirst = true;
  let pending: { index: number; resolve(games: readonly RoundGame[]): void } | undefined;

  function settle(report: JobReport): void {
    const round = pending;
    pending = undefined;
    if (report.ok) round?.resolve(report.value);
    else if (round) onFailure(report.error, round.index);
  }
  child.on("message", settle);
  child.on("exit", (status, signal) =>
    settle(err(`A job ended with ${signal ?? `status ${status}`}.`)),
  );

  /** A job that is deep in a search hears no signal, and so cannot kill its own programs. */
  function killOutright(): void {
    for (const program of childrenOf(child.pid!)) guardGroup(program)();
    child.kill("SIGKILL");
  }

  return {
    play: (round) =>
      new Promise((resolve) => {
        pending = { index: round.index, resolve };
        child.send(
          { round, ...(isFirst && { order }) },
          (error) => error && settle(err(error.message)),
        );
        isFirst = false;
      }),
    async close() {
      const timer = pending && setTimeout(killOutright, CLOSING_MS);
      if (pending !== undefined) child.kill();
      else if (child.connected) child.disconnect();
      pending = undefined;
      await exited.finally(() => clearTimeout(timer));
    },
  };
}
