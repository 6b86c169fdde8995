import { expect, test } from "vitest";
import { junitDocument, testCasesOf } from "./junit.js";

test("a failed rule is a failure, and one that was not judged is skipped", () => {
  const rules = [
    { name: "basics", status: "held" },
    { name: "a", status: "failed" },
    { name: "b", status: "failed", message: "Its own." },
    { name: "c", status: "unchecked" },
    { name: "d", status: "off" },
  ];
  expect(testCasesOf({ rules, failure: { message: "The first." } }, "report")).toEqual([
    { name: "basics" },
    { name: "a", tag: "failure", message: "The first.", text: "report" },
    { name: "b", tag: "failure", message: "Its own.", text: "report" },
    { name: "c", tag: "skipped", message: "unchecked" },
    { name: "d", tag: "skipped", message: "off" },
  ]);
});

test("an inconclusive check is one error, at the basics", () => {
  const rules = ["basics", "a"].map((name) => ({ name, status: "unchecked" }));
  expect(testCasesOf({ rules, reason: "Too slow." }, "report")).toEqual([
    { name: "basics", tag: "error", message: "Too slow.", text: "report" },
    { name: "a", tag: "skipped", message: "unchecked" },
  ]);
});

test("a document counts its cases by suite and in all, and holds only what XML can", () => {
  const failed = { name: "a", tag: "failure", message: '"<&>"', text: "\uffff" };
  const suites = [
    { name: "one", seconds: 1234.56789, cases: [{ name: "basics" }, failed] },
    { name: "two", seconds: 1e-7, cases: [{ name: "a", tag: "skipped" }] },
  ];
  expect(junitDocument(suites)).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="0" time="1234.568">
  <testsuite name="one" tests="2" failures="1" errors="0" skipped="0" time="1234.568">
    <testcase time="1234.568" classname="one" name="basics"></testcase>
    <testcase time="0.000" classname="one" name="a"><failure message="&quot;&lt;&amp;&gt;&quot;">\ufffd</failure></testcase>
  </testsuite>
  <testsuite name="two" tests="1" failures="0" errors="0" skipped="1" time="0.000">
    <testcase time="0.000" classname="two" name="a"><skipped message=""></skipped></testcase>
  </testsuite>
</testsuites>
`);
});
