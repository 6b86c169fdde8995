import { escapeControls } from "../../base/escape.js";
import { flatten } from "../../base/styled.js";
import type { CheckResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { report } from "./text.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** A JUnit test case. One without a tag passed. */
export interface TestCase {
  readonly name: string;
  readonly tag?: "failure" | "error" | "skipped";
  readonly message?: string;
  readonly text?: string;
}

/** A result as JUnit XML, with a test case for each group of rules. */
export function junitReport(result: CheckResult, again?: string): string {
  const cases = testCasesOf(result, flatten(report(result, again)));
  return junitDocument([{ name: result.game, cases }]);
}

/** `text` is the whole report. */
export function testCasesOf(
  { rules, reason, failure }: Pick<CheckResult, "rules" | "reason" | "failure">,
  text: string,
): TestCase[] {
  return rules.map(({ name, status, message = failure?.message }): TestCase => {
    if (status === "failed") return { name, tag: "failure", message, text };
    // Without an error in some case, a CI system would show an inconclusive check as green.
    if (reason !== undefined && name === BASICS.name)
      return { name, tag: "error", message: reason, text };
    return status === "held" ? { name } : { name, tag: "skipped", message: status };
  });
}

export function junitDocument(
  suites: readonly { readonly name: string; readonly cases: readonly TestCase[] }[],
): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${countsOf(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap((suite) => [
      `  <testsuite name="${xml(suite.name)}" ${countsOf(suite.cases)}>`,
      ...suite.cases.map(({ name, tag, message = "", text = "" }) => {
        const inner =
          tag === undefined ? "" : `<${tag} message="${xml(message)}">${xml(text)}</${tag}>`;
        return `    <testcase classname="${xml(suite.name)}" name="${xml(name)}">${inner}</testcase>`;
      }),
      "  </testsuite>",
    ]),
    "</testsuites>",
    "",
  ].join("\n");
}

function countsOf(cases: readonly TestCase[]): string {
  const total = (tag: string): number => cases.filter((each) => each.tag === tag).length;
  return `tests="${cases.length}" failures="${total("failure")}" errors="${total("error")}" skipped="${total("skipped")}"`;
}

/** XML 1.0 cannot hold control characters, U+FFFE or U+FFFF, not even as entities. */
function xml(text: string): string {
  return escapeControls(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (character) => ENTITIES[character] ?? "\ufffd",
  );
}
