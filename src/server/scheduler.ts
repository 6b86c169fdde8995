import { setImmediate } from "node:timers/promises";
import type { Scheduler } from "../host/scheduler.js";

/** Its intervals do not keep the process alive, and its pause does not cost a timer's millisecond. */
export const nodeScheduler: Scheduler = {
  every(milliseconds, task) {
    const timer = setInterval(task, milliseconds).unref();
    return () => clearInterval(timer);
  },
  pause: () => setImmediate(),
};
