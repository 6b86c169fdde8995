import { expect, test } from "vitest";
import * as z from "zod";
import { quote } from "../../base/phrases.js";
import { validate } from "../../base/validate.js";
import { withFieldLabels, withLabels } from "./refusals.js";

test.each([
  [
    z.object({ handSize: z.int().min(1) }),
    { handSize: 0 },
    "“Hand size” must be at least 1, not 0.",
  ],
  [z.object({ hand_size: z.int() }), {}, "“Hand size” is missing: it must be a number."],
  [z.object({ a: z.object({ bC: z.int() }) }), { a: { bC: 1e20 } }, "“A b c” is too large."],
  [z.object({ all: z.array(z.int()) }), { all: [1, -1e20] }, "“All”, item 2, is too small."],
  [z.object({ weight: z.float32() }), { weight: 1e99 }, "“Weight” is too large."],
  [z.array(z.string()), [1], "Item 1 must be text, not 1."],
  [z.int().max(9), 10, "The move must be at most 9, not 10."],
])("a path becomes a label, and a machine's limit is left out: %#", (schema, value, words) => {
  expect(withLabels(validate(schema, value, "move").error)).toBe(words);
});

test.each(["Illegal input: upTo", "move a pawn first", "The bid must be at most 5000000000."])(
  "what the rules say of a move is kept: %s",
  (refusal) => expect(withLabels(refusal)).toBe(refusal),
);

test.each([
  ["stopsAtOne needs at least 2 objects.", "“Stops at one” needs at least 2 objects."],
  ["most must not be under objects.", "“Most” must not be under “Objects”."],
  ["Play with objects of at most 2 kinds.", "Play with objects of at most 2 kinds."],
  ['The word "stopsAtOne" is taken.', 'The word "stopsAtOne" is taken.'],
])("a name becomes a label only where it stands for the field: %s", (refusal, words) => {
  expect(withFieldLabels(refusal, ["stopsAtOne", "objects", "most"])).toBe(words);
});

test("a quotation of backslashes that was cut short is passed over at once", () => {
  const refusal = `The word ${quote("\\".repeat(100))} is too long.`;
  expect(withFieldLabels(refusal, ["word"])).toBe(refusal);
});

test("a field of the request itself gets a label too", () => {
  expect(withLabels("body.name is not valid: it has a control character.")).toBe(
    "“Name” is not valid: it has a control character.",
  );
});
