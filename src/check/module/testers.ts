import type { Result } from "../../base/result.js";
import type { CheckResult, Failure, RuleResult } from "../result.js";

interface TestFailure {
  readonly puzzle: unknown;
  readonly moves: readonly unknown[];
  readonly expected: unknown;
  readonly actual: { readonly type: string };
  readonly message: string;
}

/** A game's own tests of a master, by name. */
export type Testers<Own> = Readonly<Record<string, (master: Own) => Result<void, TestFailure>>>;

/** The testers join the table of rules. The explorer's failure is the smaller, so it comes first. */
export function withTesters<Own>(
  explored: CheckResult,
  testers: Testers<Own>,
  master: Own,
): CheckResult {
  const results = Object.entries(testers).map(([name, test]) => ({ name, result: test(master) }));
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

function failureOf(tester: string, { puzzle, ...seen }: TestFailure): Failure {
  const kind = seen.actual.type === "Threw" ? "crash" : "wrong";
  return {
    kind,
    options: puzzle,
    ...seen,
    rules: [tester],
    repeats: false,
    shortest: false,
    stderr: "",
  };
}
