import { escapeControls } from "../../base/escape.js";
import { sum } from "../../base/sequences.js";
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

/** One check, and how long it took. */
export interface TestSuite {
  readonly name: string;
  readonly seconds: number;
  readonly cases: readonly TestCase[];
}

/** A result as JUnit XML, with a test case for each group of rules. */
export function junitReport(result: CheckResult, seconds: number, again?: string): string {
  const cases = testCasesOf(result, flatten(report(result, again)));
  return junitDocument([{ name: result.game, seconds, cases }]);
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

/** It fits Jenkins's schema, which allows `skipped` on a suite but not on the whole. */
export function junitDocument(suites: readonly TestSuite[]): string {
  const cases = suites.flatMap((suite) => suite.cases);
  const seconds = sum(suites.map((suite) => suite.seconds));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${countsOf(cases)} ${timeOf(seconds)}>`,
    ...suites.flatMap(suiteLines),
    "</testsuites>",
    "",
  ].join("\n");
}

function suiteLines({ name: suite, seconds, cases }: TestSuite): string[] {
  return [
    `  <testsuite name="${xml(suite)}" ${countsOf(cases)} skipped="${total(cases, "skipped")}" ${timeOf(seconds)}>`,
    ...cases.map(({ name, tag, message = "", text = "" }, index) => {
      const inner =
        tag === undefined ? "" : `<${tag} message="${xml(message)}">${xml(text)}</${tag}>`;
      // The same games try every rule, and CI systems add the cases up, so the first has all the time.
      const time = timeOf(index === 0 ? seconds : 0);
      return `    <testcase ${time} classname="${xml(suite)}" name="${xml(name)}">${inner}</testcase>`;
    }),
    "  </testsuite>",
  ];
}

function countsOf(cases: readonly TestCase[]): string {
  return `tests="${cases.length}" failures="${total(cases, "failure")}" errors="${total(cases, "error")}"`;
}

function total(cases: readonly TestCase[], tag: TestCase["tag"]): number {
  return cases.filter((each) => each.tag === tag).length;
}

/** The schema allows three decimals at most. */
function timeOf(seconds: number): string {
  return `time="${seconds.toFixed(3)}"`;
}

/** XML 1.0 cannot hold control characters, U+FFFE or U+FFFF, not even as entities. */
function xml(text: string): string {
  return escapeControls(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (character) => ENTITIES[character] ?? "\ufffd",
  );
}
