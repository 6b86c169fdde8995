import fc from "fast-check";
import { expect, test } from "vitest";
import { getRandGen, nextRandom, randGen, randomInRange } from "./rand-gen.js";

// Computed with GHC 9.0.2 on Int64.
test.each([
  [0n, 0],
  [1n, 0.926472240768061],
  [2n, 0.7058889630722439],
  [3n, 0.3382501669125488],
  [42n, 0.2970327148595649],
  [196n, 0.35760134583052433],
  [197n, 0.3931788069854904],
  [198n, 0.34971391036957666],
  [1000n, 0.3565969719688538],
  [-1n, 0.926472240768061],
  [-197n, 0.3931788069854904],
  [123456789n, 0.6770190267747211],
  [595599488181n, 0.880211306362281],
  [1700000000000000000n, 0.5498803087811976],
  [1798192563000000000n, 0.08958119746445432],
  [1798192563000000001n, 0.5370115103771737],
  [9223372036854775807n, 0.926472240768061],
  [-9223372036854775808n, 0],
  [7n, 0.3971397976349879],
  [9098160460397411210n, 0.7245694663907623],
  [-817937147147833711n, 0.4349516822406351],
  [-1723371901998948404n, 0.3376885511013862],
  [5031285092534963243n, 0.5696825261133223],
  [4913833818393328094n, 0.16712444436587573],
])("seed %s gives %s", (seed, value) => {
  expect(nextRandom(randGen(seed))[0]).toBe(value);
});

test("the next generator has the next seed, which wraps like a Long", () => {
  expect(nextRandom(randGen(41))[1].seed).toBe(42n);
  expect(nextRandom(randGen(2n ** 63n - 1n))[1].seed).toBe(-(2n ** 63n));
});

test("a range includes both ends, and characters give code points", () => {
  expect(randomInRange([3, 12], randGen(0))).toEqual([3, randGen(1)]);
  expect(randomInRange([3, 12], randGen(1))[0]).toBe(12);
  expect(randomInRange(["a", "z"], randGen(2))[0]).toBe("s".codePointAt(0));
  fc.assert(
    fc.property(fc.bigInt(), fc.integer(), fc.nat(3), (seed, low, more) => {
      expect([0, 1, 2, 3].slice(0, more + 1)).toContain(
        randomInRange([low, low + more], randGen(seed))[0] - low,
      );
    }),
  );
});

test.each([[[1, 0]], [[0, 1.5]], [["ab", "c"]]])("the range %j is refused", (ends) => {
  expect(() => randomInRange(ends, randGen(0))).toThrow(RangeError);
});

test("getRandGen is seeded with the nanoseconds since 1970", () => {
  expect(Math.abs(Number(getRandGen().seed / 1_000_000n) - Date.now())).toBeLessThan(60_000);
});
