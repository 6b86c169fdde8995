import { err, explain, ok, type Result } from "../../base/result.js";
import { nodeScheduler } from "../../server/scheduler.js";

/** Less than a server allows, since the author is waiting for this thread too. */
export const RULE_SECONDS = 1;

/** Runs code that calls the author's rules. The failure says where it threw, or that it did not return. */
export function guarded<Value>(
  task: () => Value,
  seconds: number = RULE_SECONDS,
): Result<Value, string> {
  let result: Result<Value, string> = err(
    `A rule was stopped after ${seconds} s. It may loop for ever.`,
  );
  nodeScheduler.within(1000 * seconds, () => {
    try {
      result = ok(task());
    } catch (thrown) {
      result = err(explain(thrown));
    }
  });
  return result;
}
