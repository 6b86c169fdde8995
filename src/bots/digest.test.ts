import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "../base/json.js";
import { range } from "../base/sequences.js";
import { digest, shortDigest } from "./digest.js";

test("values have the same digest just where they are equal", () => {
  const leaf = fc.constantFrom(0, 1, -1, 0.5, 2 ** 32, "", "0", "a", true, false, null);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "ab"), tie("value")),
    ),
  }));
  const values = fc.sample(value, { seed: 1, numRuns: 4000 });
  const distinct = (keyOf) => new Set(values.map(keyOf)).size;
  const both = distinct((each) => `${shortDigest(each)} ${canonicalJson(each)}`);
  expect([distinct(shortDigest), distinct(canonicalJson)]).toEqual([both, both]);
});

test("a state may hold more than JSON", () => {
  const values = [1n, 2n, new Set([1]), new Set([2]), new Map([[1, 2]]), new Map([[2, 1]])];
  expect(new Set(values.map(shortDigest)).size).toBe(6);
});

test.each([
  (n) => ({ a: n % 500, b: Math.floor(n / 500) }),
  (n) => [n % 500, Math.floor(n / 500)],
  (n) => Array.from(n.toString(3), Number),
])("each half spreads small positions as chance would: %#", (position) => {
  const digests = range(200_000).map((n) => digest(position(n)));
  // Among 200,000 random numbers of 32 bits, about five pairs are equal.
  for (const half of ["high", "low"])
    expect(new Set(digests.map((each) => each[half])).size).toBeGreaterThan(199_980);
});
