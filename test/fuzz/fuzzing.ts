// Whatever a parser is given, it gives a value that can be used, or a sentence.
import fc from "fast-check";
import { expect } from "vitest";
import { effort } from "../support/effort.js";

const numRuns = effort(200, 2000);
export const forAll = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { numRuns },
  );

/** What only an accident inside the parser would say. */
const ACCIDENT =
  /Cannot read|is not a function|not iterable|call stack|Invalid (array|string) length|\[object /;
export function expectClear(message) {
  expect(message).toMatch(/\w.*\s/s);
  expect(message).not.toMatch(ACCIDENT);
}

export const pieces = (...among) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...among), weight: 4 },
        fc.string({ unit: "binary", maxLength: 2 }),
      ),
    )
    .map((all) => all.join(""));

const DEEP = "deeper than any stack";
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 5 }),
  fc.constantFrom(
    undefined,
    null,
    "",
    "__proto__",
    "constructor",
    "Red",
    "\ud800",
    0.5,
    2 ** 53,
    [],
    {},
    DEEP,
  ),
);

/** The JSON of a good value, with one part of it, at any depth, replaced or taken out. */
export const damaged = (good) =>
  fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), oddValue).map(([path, odd]) => {
    function replace(value, [step, ...rest]) {
      const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
      if (step === undefined || keys.length === 0) return odd;
      const key = keys[step % keys.length];
      return Object.assign(structuredClone(value), { [key]: replace(value[key], rest) });
    }
    return JSON.stringify(replace(good, path) ?? null).replace(
      `"${DEEP}"`,
      "[".repeat(20_000) + "]".repeat(20_000),
    );
  });
