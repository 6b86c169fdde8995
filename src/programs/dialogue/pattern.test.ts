import { expect, test } from "vitest";
import { orThrow } from "../../base/result.js";
import { compilePattern } from "./pattern.js";

test.each([
  ["(a+)+b", true],
  ["(a|a)*b", true],
  ["((a)+){9}b", true],
  [String.raw`(a*\))+b`, true],
  ["(a?[)])+b", true],
  ["(?<mask>[a-z_]( [a-z_])+)", false],
  [String.raw`(?:[*|] \+){5}`, false],
  [String.raw`\(\d+\)+`, false],
])("whether %s is matched under a time limit, even in a short text: %s", (source, isTimed) => {
  expect(orThrow(compilePattern(source)).mayBeSlow).toBe(isTimed);
});
