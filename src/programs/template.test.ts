import { expect, test } from "vitest";
import { withoutMissing } from "./template.js";

test.each([
  ["{type} {depth}", "{type}"],
  ["{DEPTH}, {type}", "{type}"],
  ["{type} {depth} now", "{type} now"],
  [" {type} {Depth}", " {type} {Depth}"],
])("without a depth, %j is %j", (template, rest) => {
  expect(withoutMissing(template, { type: "rest" })).toBe(rest);
});
