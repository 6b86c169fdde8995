import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { isObject } from "../base/json.js";
import type { Scheduler } from "../host/scheduler.js";

// A script's timeout is Node's one way to stop code that never returns. It covers what the script calls.
const context: { task?: () => void } = createContext({});
const callTask = new Script("task()");

/** Its intervals do not keep the process alive, and its pause does not cost a timer's millisecond. */
export const nodeScheduler: Scheduler = {
  every(milliseconds, task) {
    const timer = setInterval(task, milliseconds).unref();
    return () => clearInterval(timer);
  },
  after: (milliseconds, task) => void setTimeout(task, milliseconds),
  pause: () => setImmediate(),
  within(milliseconds, task) {
    context.task = task;
    try {
      callTask.runInContext(context, { timeout: Math.min(Math.ceil(milliseconds), 2 ** 32 - 1) });
      return true;
    } catch (thrown) {
      if (isObject(thrown) && thrown.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
      throw thrown;
    }
  },
};
