import type { CheckResult, RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import type { CheckSettings } from "./check.js";

/**
 * An ordinary check stops at its first fault. This one goes on to try the basics alone, and then
 * each group alone, so that a broken rule neither hides the others nor is blamed on them.
 */
export async function checkEachRule(
  check: (settings: CheckSettings) => Promise<CheckResult>,
  settings: CheckSettings,
): Promise<CheckResult> {
  const whole = await check(settings);
  const { failure } = whole;
  if (failure === undefined) return whole;

  const alone = async (name: string): Promise<CheckResult> => {
    const named = settings.without?.filter((group) => group !== "all") ?? [];
    const groups = name === BASICS.name ? [] : [name];
    return check({ ...settings, with: groups, without: ["all", ...named] });
  };
  const ruleIn = ({ rules, failure: found }: CheckResult, name: string): RuleResult => {
    const rule = rules.find((each) => each.name === name)!;
    return found?.rules.includes(name) ? { ...rule, message: found.message } : rule;
  };

  // Every game uses the basics, so if they are broken no other rule can be judged separately.
  const isBasic = failure.rules.includes(BASICS.name);
  const basics = isBasic ? whole : await alone(BASICS.name);
  if (ruleIn(basics, BASICS.name).status !== "held") {
    const shown = basics.failure ? basics : whole;
    const rules = whole.rules.map((rule): RuleResult => {
      const own = ruleIn(shown, rule.name);
      return own.status === "off" && rule.status !== "off" ? { ...rule, status: "unchecked" } : own;
    });
    return { ...whole, rules, failure: shown.failure };
  }

  const rules = [ruleIn(basics, BASICS.name)];
  let first: CheckResult["failure"];
  for (const rule of whole.rules.slice(1)) {
    const isOpen = rule.status === "unchecked" || failure.rules.includes(rule.name);
    const result = isOpen && isGroup(basics, rule) ? await alone(rule.name) : undefined;
    if (result?.failure?.rules.includes(rule.name)) first ??= result.failure;
    rules.push(result ? ruleIn(result, rule.name) : isOpen ? ruleIn(basics, rule.name) : rule);
  }
  if (first !== undefined) return { ...whole, rules, failure: first };
  // No group fails alone, so the fault needs the combination of groups that it was found with.
  const together = (rule: RuleResult): RuleResult =>
    failure.rules.includes(rule.name) ? ruleIn(whole, rule.name) : rule;
  return { ...whole, rules: rules.map(together) };
}

/** Whether a rule can be switched off. The others came with the options, or are separate tests. */
function isGroup(basics: CheckResult, { name }: RuleResult): boolean {
  return basics.rules.some((rule) => rule.name === name && rule.status === "off");
}
