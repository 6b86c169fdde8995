import { expect, test } from "vitest";
import { meanInterval, shareInterval } from "./intervals.js";

const near = (low, high) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });

// The shares are the examples in Newcombe's comparison of seven methods, of 1998.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i is a share from %f to %f", (part, whole, low, high) => {
  expect(shareInterval(part, whole)).toEqual(near(low, high));
});

test("a mean's interval is wider for few values, and one value gives none", () => {
  expect(meanInterval([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toEqual(near(3.3341, 7.6659));
  expect(meanInterval([1, 3])).toEqual(near(-10.706, 14.706));
  expect(meanInterval([1])).toBeUndefined();
});
