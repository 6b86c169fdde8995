import { LRUCache } from "lru-cache";
import type { Game } from "../core/game.js";
import { fairQueue, type Flow } from "./fair-queue.js";
import type { Scheduler } from "./scheduler.js";

/** A slice ends at whichever of these comes first. What follows a task, such as a write, takes time too. */
const SLICE_MS = 3;
const TASKS_PER_SLICE = 64;
/**
 * A request needs several turns of the event loop, and could wait for a long slice in each of them. So a
 * client's long slices get a fifth of the time. The credit forgives a few, such as a pause to collect garbage.
 */
const LONG_SLICE_MS = 8;
const LONG_SLICE_SHARE = 1 / 5;
const CREDIT_MS = 500;
const LONGEST_REST_MS = 1000;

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
  /** When each client will have made up for its long slices. */
  const paidAt = new LRUCache<string, number>({ max: 1000 });
  const resting = new Set<string>();
  const isReady = ({ client }: Task): boolean => !resting.has(client);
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

  function charge(client: string, took: number): void {
    const now = performance.now();
    const owed = Math.max(0, (paidAt.get(client) ?? 0) - now) + took / LONG_SLICE_SHARE;
    const rest = Math.min(owed - CREDIT_MS, LONGEST_REST_MS);
    paidAt.set(client, now + CREDIT_MS + rest);
    if (rest <= 0) return;
    resting.add(client);
    scheduler.after(rest, () => {
      resting.delete(client);
      void drain();
    });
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
      const took = performance.now() - began;
      if (took > LONG_SLICE_MS) charge(client, took);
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
      queue.add(flow, { client: flow.client, game, run, fail });
      void drain();
    });
}
