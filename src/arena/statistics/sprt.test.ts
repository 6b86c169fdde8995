import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { expectedScore } from "./ratings.js";
import { logLikelihoodRatio, SPRT_BOUND } from "./sprt.js";

test("the ratio is the one that fastchess gives", () => {
  const seen = [
    [1, 21_404],
    [0, 21_184],
    [0.5, 40_708],
  ];
  expect(logLikelihoodRatio(seen, 0.5, 2.5)).toBeCloseTo(-1.57, 2);
  expect(SPRT_BOUND).toBeCloseTo(2.94, 2);
});

test.each([
  ["wins", 1, 1],
  ["draws", 0.5, -1],
  ["losses", 0, -1],
])("nothing but %s decides the test, though not at once", (_, score, sign) => {
  expect(Math.abs(logLikelihoodRatio([[score, 3]], 0, 10))).toBeLessThan(SPRT_BOUND);
  expect(sign * logLikelihoodRatio([[score, 200]], 0, 10)).toBeGreaterThan(SPRT_BOUND);
});

test.each([0, 100])("a player that is %i Elo ahead is seldom taken for the other", (elo) => {
  const isWrong = (seed) => {
    const random = seededRandom(seed, elo);
    const point = () => Number(random.int(1e6) < 1e6 * expectedScore(elo));
    const seen = [0, 0.5, 1].map((score) => [score, 0]);
    let llr = 0;
    while (Math.abs(llr) < SPRT_BOUND) {
      seen[point() + point()][1]++;
      llr = logLikelihoodRatio(seen, 0, 100);
    }
    return llr > 0 !== elo > 0;
  };
  expect(range(400).filter(isWrong).length).toBeLessThan(0.07 * 400);
});
