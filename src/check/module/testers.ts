import type { MasterForm, TesterFailure } from "../../core/capabilities/trials.js";
import type { CheckResult, Failure, RuleResult } from "../result.js";

/** The testers join the table of rules. The explorer's failure is the smaller, so it comes first. */
export function withTesters(
  explored: CheckResult,
  { testers = {} }: MasterForm,
  master: unknown,
): CheckResult {
  const results = Object.entries(testers).map(([name, test]) => ({
    name,
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a tester takes any alleged master
    result: test(master as never),
  }));
  const rules = results.map(({ name, result }): RuleResult =>
    result.ok
      ? { name, summary: "the tester of that name", status: "held" }
      : { name, summary: result.error.message, status: "failed" },
  );
  const [failure] = results.flatMap(({ name, result }) =>
    result.ok ? [] : failureOf(name, result.error),
  );
  return {
    ...explored,
    verdict: failure ? "fail" : explored.verdict,
    rules: [...explored.rules, ...rules],
    failure: explored.failure ?? failure,
  };
}

function failureOf(tester: string, { kind = "wrong", ...seen }: TesterFailure): Failure {
  return { kind, ...seen, rules: [tester], repeats: false, shortest: false, stderr: "" };
}
