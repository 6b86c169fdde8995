/** The host's timers. A platform that has better ones than `portableScheduler` can supply them. */
export interface Scheduler {
  /** Runs a task at an interval, and returns a function that cancels it. */
  every(milliseconds: number, task: () => void): () => void;
  /** Runs a task once, after a delay. */
  after(milliseconds: number, task: () => void): void;
  /** Resolves in a later turn of the event loop, so that other work can run first. */
  pause(): Promise<void>;
  /** Resolves as soon as it can once no promise has a callback left to run. */
  settle(): Promise<void>;
  /**
   * Runs a task now, which must not throw. If it takes longer than this, it is stopped where the
   * platform allows, and false is returned.
   */
  within(milliseconds: number, task: () => void): boolean;
}

/** Uses only the timers that every JavaScript platform has. */
export const portableScheduler: Scheduler = {
  every(milliseconds, task) {
    const timer = setInterval(task, milliseconds);
    return () => clearInterval(timer);
  },
  after: (milliseconds, task) => void setTimeout(task, milliseconds),
  pause: () => new Promise((resolve) => setTimeout(resolve, 0)),
  settle: () => portableScheduler.pause(),
  within(_, task) {
    task();
    return true;
  },
};

/**
 * Runs a task now and then at an interval, but never twice at once. The task must not throw.
 * Returns a function that cancels it.
 */
export function repeat(
  scheduler: Scheduler,
  milliseconds: number,
  task: () => Promise<void>,
): () => void {
  let running: Promise<void> | undefined;
  const start = (): void => void (running ??= task().finally(() => (running = undefined)));
  start();
  return scheduler.every(milliseconds, start);
}
