import type { Game } from "../core/game.js";
import { fairQueue, type Flow } from "./fair-queue.js";
import type { Scheduler } from "./scheduler.js";

/** A slice ends at whichever of these comes first. What follows a task, such as a write, takes time too. */
const SLICE_MS = 3;
const TASKS_PER_SLICE = 64;

/**
 * Runs a task that calls a game's rules, when it is that flow's turn. The task must be pure, because
 * one that takes too long is stopped wherever it is.
 */
export type RunRules = <Value>(flow: Flow, game: Game, task: () => Value) => Promise<Value>;

interface Task {
  readonly game: Game;
  run(): void;
  fail(reason: Error): void;
}

/** Shares the host's thread among flows, and lets the event loop turn every few milliseconds. */
export function timeSlices(scheduler: Scheduler, ruleSeconds: number): RunRules {
  const queue = fairQueue<Task>();
  let isDraining = false;

  /** The time limit is set for a whole slice, because setting it costs as much as a move does. */
  function runSlice(): void {
    let current: Task | undefined;
    const hasReturned = scheduler.within(1000 * ruleSeconds, () => {
      const end = performance.now() + SLICE_MS;
      for (let done = 1; (current = queue.take()) !== undefined; done++) {
        current.run();
        if (done === TASKS_PER_SLICE || performance.now() > end) return;
      }
    });
    if (hasReturned || current === undefined) return;
    const { name } = current.game;
    current.fail(
      new Error(`A rule of ${name} was stopped after ${ruleSeconds} s. It may loop for ever.`),
    );
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (queue.waiting.size > 0) {
      await scheduler.pause();
      runSlice();
    }
    isDraining = false;
  }

  return (flow, game, task) =>
    new Promise((resolve, fail) => {
      function run(): void {
        try {
          resolve(task());
        } catch (thrown) {
          fail(thrown);
        }
      }
      queue.add(flow, { game, run, fail });
      if (!isDraining) void drain();
    });
}
