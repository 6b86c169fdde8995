import { expect } from "vitest";

/** The attributes that each element must have for Jenkins's schema, with those that it may have. */
const ATTRIBUTES = {
  testsuites: [[], ["name", "time", "tests", "failures", "errors"]],
  testsuite: [
    ["name", "tests", "failures", "errors"],
    ["skipped", "time"],
  ],
  testcase: [["name"], ["classname", "time"]],
  failure: [[], ["type", "message"]],
  error: [[], ["type", "message"]],
  skipped: [[], ["type", "message"]],
};

/** Holds a report to the schema, and expects every suite to have taken some time. */
export function expectTimedJunit(xml) {
  const elements = Array.from(xml.matchAll(/<(\w+)([^>]*)>/g), ([, name, rest]) => ({
    name,
    attributes: Object.fromEntries(
      Array.from(rest.matchAll(/(\w+)="([^"]*)"/g), (pair) => pair.slice(1)),
    ),
  }));
  expect(elements.slice(0, 3).map(({ name }) => name)).toEqual([
    "testsuites",
    "testsuite",
    "testcase",
  ]);
  for (const { name, attributes } of elements) {
    const [required, optional] = ATTRIBUTES[name];
    const given = Object.keys(attributes).filter((key) => !optional.includes(key));
    expect(given.toSorted()).toEqual(required.toSorted());
    if (name.startsWith("test")) expect(attributes.time).toMatch(/^\d+\.\d{3}$/);
    if (name.startsWith("testsuite")) expect(Number(attributes.time)).toBeGreaterThan(0);
  }
}
