import { expect, test } from "vitest";
import * as z from "zod";
import { range } from "./sequences.js";
import { validate } from "./validate.js";

// This also shows whether a new version of zod still honours `abortEarly`, which it does not document.
test.each([
  ["a plain", (schema) => schema],
  ["a compiled", z.compile],
])("%s schema reads a list no further than its first wrong item", (_, prepare) => {
  const read = new Set();
  const rows = range(30_000).map((index) => ({
    get name() {
      read.add(index);
      return index < 2 ? "good" : index;
    },
  }));
  const schema = prepare(z.object({ rows: z.array(z.object({ name: z.string() })) }));
  expect(validate(schema, { rows }, "move").error).toBe("move.rows[2].name must be text, not 2.");
  expect([...read]).toEqual([0, 1, 2]);
});

test("a message that repeats a huge input is cut short", () => {
  const schema = z.strictObject({});
  expect(validate(schema, { a: 0 }, "body").error).toBe(
    'body is not valid: Unrecognized key: "a".',
  );
  expect(validate(schema, { ["a".repeat(65_000)]: 0 }, "body").error).toBe(
    `body is not valid: Unrecognized key: "${"a".repeat(481)}….`,
  );
});
