import { expect, test } from "vitest";
import * as z from "zod";
import { variedOptions } from "./varied-options.js";

test.each([
  ["an enum at each value", z.enum(["x", "y"]), ["x", "y"]],
  ["a boolean both ways", z.boolean(), [true, false]],
  ["a number at its bounds", z.int().min(-100).max(100), [-100, 100]],
  ["a number just inside exclusive bounds", z.int().gt(0).lt(5), [1, 4]],
  ["a number at no bound past 100", z.int().min(1).max(101), [1]],
  ["no text", z.string(), []],
])("after the defaults, a test tries %s", (_, field, values) => {
  expect(variedOptions({ options: z.object({ field: field.optional() }) })).toEqual([
    {},
    ...values.map((value) => ({ field: value })),
  ]);
});
