import { Session } from "node:inspector";
import { setImmediate } from "node:timers/promises";
import type { Scheduler } from "../host/sharing/scheduler.js";

// Node can stop code that never returns in two ways. `vm` starts a thread for each timeout, which
// cost a busy server a quarter of its moves. The inspector needs none, and opens no port for this.
const session = new Session();
session.connect();

/** The inspector evaluates only text, so it finds the task through a global. */
const TASK = "turnwise.task";
const expression = `globalThis[Symbol.for("${TASK}")]()`;

/** Its intervals do not keep the process alive, and its pause does not cost a timer's millisecond. */
export const nodeScheduler: Scheduler = {
  every(milliseconds, task) {
    const timer = setInterval(task, milliseconds).unref();
    return () => clearInterval(timer);
  },
  after: (milliseconds, task) => void setTimeout(task, milliseconds),
  pause: () => setImmediate(),
  settle: () => new Promise((resolve) => process.nextTick(resolve)),
  within(milliseconds, task) {
    let hasReturned = false;
    Reflect.set(globalThis, Symbol.for(TASK), () => {
      task();
      hasReturned = true;
    });
    // A session on its own thread answers at once, so the task has ended when this returns.
    session.post("Runtime.evaluate", { expression, timeout: Math.min(milliseconds, 2 ** 31) });
    return hasReturned;
  },
};
