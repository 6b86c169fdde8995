import type { Game } from "../../core/game.js";
import { fairQueue, type Flow } from "./fair-queue.js";
import { rests } from "./rests.js";
import type { Scheduler } from "./scheduler.js";

/** A slice ends at whichever of these comes first. What follows a task, such as a write, takes time too. */
const SLICE_MS = 3;
const TASKS_PER_SLICE = 64;
/** How long a slice may wait while tasks keep arriving. */
const GATHERING_MS = 1;
/** A shorter task is not counted against its client. An ordinary move takes a tenth of this. */
const LONG_TASK_MS = 0.75;

/** A task took longer than a rule may. */
export class RuleStopped extends Error {
  constructor(game: string, seconds: number) {
    super(`A rule of ${game} was stopped after ${seconds} s. It may loop for ever.`);
  }
}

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
export function timeSlices(
  scheduler: Scheduler,
  ruleSeconds: number,
  closed?: AbortSignal,
): RunRules {
  const queue = fairQueue<Task>();
  const clients = rests(scheduler, () => void drain());
  const isReady = ({ client }: Task): boolean => !clients.isResting(client);
  let isDraining = false;
  let hasNewTask = false;

  /**
   * Gives the client of the last long task, if there was one. The time limit is set for a whole slice,
   * because setting it costs as much as a move does.
   */
  function runSlice(first: Task): string | undefined {
    let task: Task | undefined = first;
    let heavy: string | undefined;
    const hasReturned = scheduler.within(1000 * ruleSeconds, () => {
      const began = performance.now();
      for (let done = 1, before = began; task !== undefined; done++) {
        task.run();
        const now = performance.now();
        if (now - before >= LONG_TASK_MS) clients.charge((heavy = task.client), now - before);
        before = now;
        task = done < TASKS_PER_SLICE && now < began + SLICE_MS ? queue.take(isReady) : undefined;
      }
    });
    if (hasReturned || task === undefined) return heavy;
    task.fail(new RuleStopped(task.game.name, ruleSeconds));
    clients.charge(task.client, 1000 * ruleSeconds);
    return undefined;
  }

  /** Lets the event loop turn, and again while that brings tasks, which then share a slice and a commit. */
  async function gather(): Promise<void> {
    const end = performance.now() + GATHERING_MS;
    do {
      hasNewTask = false;
      await scheduler.pause();
    } while (hasNewTask && performance.now() < end);
  }

  async function drain(): Promise<void> {
    if (isDraining) return;
    isDraining = true;
    while (queue.waiting.size > 0) {
      await gather();
      const first = queue.take(isReady);
      if (first === undefined) break;
      const heavy = runSlice(first);
      if (heavy === undefined) continue;
      // What a long task's caller does next counts too, such as writing a large answer. A journal's
      // commit does not, since it asks for its turn after this.
      const ended = performance.now();
      await scheduler.settle();
      clients.charge(heavy, performance.now() - ended);
    }
    isDraining = false;
  }

  return (flow, game, task) =>
    new Promise((resolve, fail) => {
      function run(): void {
        try {
          closed?.throwIfAborted();
          resolve(task());
        } catch (thrown) {
          fail(thrown);
        }
      }
      clients.noteWork(flow.client);
      queue.add(flow, { client: flow.client, game, run, fail });
      hasNewTask = true;
      void drain();
    });
}
