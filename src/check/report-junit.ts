import { escapeControls } from "../core/escape.js";
import { flatten } from "../core/styled.js";
import { report } from "./report-text.js";
import type { CheckResult, RuleResult } from "./result.js";
import { BASICS } from "./rule-groups.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** A result as JUnit XML, with a test case for each group of rules. */
export function junitReport(result: CheckResult, again?: string): string {
  const cases = result.rules.map((rule) => ({ rule, ...verdictOf(rule, result, again) }));
  const total = (tag: string): number => cases.filter((each) => each.tag === tag).length;
  const counts = `tests="${cases.length}" failures="${total("failure")}" errors="${total("error")}" skipped="${total("skipped")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${xml(result.game)}" ${counts}>`,
    ...cases.map(({ rule, tag, message = "", text = "" }) => {
      const inner =
        tag === undefined ? "" : `<${tag} message="${xml(message)}">${xml(text)}</${tag}>`;
      return `    <testcase classname="${xml(result.game)}" name="${xml(rule.name)}">${inner}</testcase>`;
    }),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}

function verdictOf(
  { name, status }: RuleResult,
  result: CheckResult,
  again?: string,
): { tag?: string; message?: string; text?: string } {
  if (status === "held") return {};
  if (status === "failed")
    return {
      tag: "failure",
      message: result.failure?.message,
      text: flatten(report(result, again)),
    };
  // Were every case skipped, a CI system would show an inconclusive check as green.
  if (result.reason !== undefined && name === BASICS.name)
    return { tag: "error", message: result.reason };
  return { tag: "skipped", message: status };
}

/** XML 1.0 cannot hold control characters, U+FFFE or U+FFFF, not even as entities. */
function xml(text: string): string {
  return escapeControls(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (character) => ENTITIES[character] ?? "\ufffd",
  );
}
