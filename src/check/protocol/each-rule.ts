import type { CheckResult, Failure, RuleResult } from "../result.js";
import { BASICS, NoSetupLeft } from "../rule-groups.js";
import type { CheckSettings } from "./check.js";

/**
 * An ordinary check stops at its first fault. This one leaves out the groups of rules that a fault
 * involves and goes on, so that a broken rule neither hides the others nor is blamed on them.
 */
export async function checkEachRule(
  check: (settings: CheckSettings) => Promise<CheckResult>,
  settings: CheckSettings,
  groups: readonly { readonly name: string }[] = [],
): Promise<CheckResult> {
  const whole = await check(settings);
  const checkWithout = (names: readonly string[]): Promise<CheckResult | undefined> =>
    check({
      ...settings,
      with: settings.with?.filter((name) => !names.includes(name)),
      without: [...(settings.without ?? []), ...names],
    }).catch((thrown: unknown) => {
      if (thrown instanceof NoSetupLeft) return undefined;
      throw thrown;
    });

  const failures: Failure[] = [];
  const suspects: string[] = [];
  let rest = whole;
  while (rest.failure?.rules.every((name) => groups.some((group) => group.name === name))) {
    const { rules } = rest.failure;
    // A group that comes with the options is in play even when it is left out.
    const isForced = rules.some((name) => suspects.includes(name));
    const next = isForced ? undefined : await checkWithout([...suspects, ...rules]);
    if (next === undefined) return withFailures(whole, [...failures, rest.failure]);
    failures.push(rest.failure);
    suspects.push(...rules);
    rest = next;
  }

  const judged = new Map(rest.rules.map((rule) => [rule.name, rule]));
  for (const name of suspects) judged.set(name, { ...judged.get(name)!, status: "unchecked" });
  const result = (found: readonly Failure[]): CheckResult =>
    withFailures({ ...whole, rules: [...judged.values()] }, found);
  // Every game uses the basics, so if they are broken no other rule can be judged.
  if (rest.failure?.rules.includes(BASICS.name)) return result([rest.failure]);

  const found: Failure[] = [];
  for (const failure of failures) {
    const alone: Failure[] = [];
    for (const name of failure.rules.length > 1 ? failure.rules : []) {
      const own = await checkWithout(suspects.filter((other) => other !== name));
      const rule = own?.rules.find((each) => each.name === name);
      // Any other group in this failure has held without the suspects.
      if (rule?.status === "failed") alone.push({ ...own!.failure!, rules: [name] });
      if (rule?.status === "held") judged.set(name, rule);
    }
    // If no group fails alone, the fault needs them together. It still costs one mark: the last's.
    found.push(...(alone.length > 0 ? alone : [{ ...failure, rules: failure.rules.slice(-1) }]));
  }
  return result(found);
}

/** Marks each rule that one of the failures involves, and shows the failure of the first such rule. */
function withFailures(result: CheckResult, failures: readonly Failure[]): CheckResult {
  const blamed = result.rules.map(({ name }) => failures.find(({ rules }) => rules.includes(name)));
  const rules = result.rules.map((rule, index): RuleResult => {
    const failure = blamed[index];
    return failure ? { ...rule, status: "failed", message: failure.message } : rule;
  });
  return { ...result, rules, failure: blamed.find(Boolean) ?? result.failure };
}
