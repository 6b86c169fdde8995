/**
 * Is called with the work done, in units of a few nanoseconds. It returns false to stop the work,
 * and then keeps doing so.
 */
export type Meter = (work: number) => boolean;

/** Some tens of milliseconds. */
const WORK_PER_REPORT = 2 ** 22;

/** Follows nested loops, and reports how far they are whenever enough work has been done. */
export interface ProgressTracker {
  readonly meter: Meter;
  /** The loop at this depth is at step `done` of `steps`, and those inside it have yet to start. */
  mark(depth: number, done: number, steps: number): void;
}

export function trackProgress(report?: (fraction: number) => void): ProgressTracker {
  const starts = [0];
  const widths = [1];
  let fraction = 0;
  let unreported = 0;

  return {
    meter(work) {
      unreported += work;
      if (unreported >= WORK_PER_REPORT) {
        unreported = 0;
        report?.(fraction);
      }
      return true;
    },

    mark(depth, done, steps) {
      const width = (widths[depth] ?? 0) / steps;
      const start = (starts[depth] ?? 0) + done * width;
      widths[depth + 1] = width;
      starts[depth + 1] = start;
      fraction = Math.max(fraction, start);
    },
  };
}
