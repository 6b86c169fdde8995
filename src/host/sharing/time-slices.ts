import type { Game } from "../../core/game.js";
import { fairQueue, type Flow } from "./fair-queue.js";
import { rests } from "./rests.js";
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
  readonly client: string;
  readonly game: Game;
  run(): void;
  fail(reason: Error): void;
}

/** Shares the host's thread among flows, and lets the event loop turn every few milliseconds. */
export function timeSlices(scheduler: Scheduler, ruleSeconds: number): RunRules {
  const queue = fairQueue<Task>();
  const clients = rests(scheduler, () => void drain());
  const isReady = ({ client }: Task): boolean => !clients.isResting(client);
  let isDraining = false;

  /**
   * Gives the client of the longest task. The time limit is set for a whole slice, because setting
   * it costs as much as a move does.
   */
  function runSlice(first: Task, began: number): string {
    let task: Task | undefined = first;
    let longest = { client: first.client, took: 0 };
    const hasReturned = scheduler.within(1000 * ruleSeconds, () => {
      for (let done = 1, before = began; task !== undefined; done++) {
        task.run();
        const now = performance.now();
        if (now - before > longest.took) longest = { client: task.client, took: now - before };
        before = now;
        task = done < TASKS_PER_SLICE && now < began + SLICE_MS ? queue.take(isReady) : undefined;
      }
    });
    if (hasReturned || task === undefined) return longest.client;
    const { name } = task.game;
    task.fail(
      new Error(`A rule of ${name} was stopped after ${ruleSeconds} s. It may loop for ever.`),
    );
    return task.client;
  }

  async function drain(): Promise<void> {
    if (isDraining) return;
    isDraining = true;
    while (queue.waiting.size > 0) {
      await scheduler.pause();
      const first = queue.take(isReady);
      if (first === undefined) break;
      const began = performance.now();
      const client = runSlice(first, began);
      // A slice includes what the tasks' callers do next, such as writing a large answer.
      await scheduler.settle();
      clients.charge(client, performance.now() - began);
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
      clients.meet(flow.client);
      queue.add(flow, { client: flow.client, game, run, fail });
      void drain();
    });
}
