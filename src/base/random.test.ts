import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, systemRandom } from "./random.js";
import { range } from "./sequences.js";

const draws = (random, bound = 1_000_000) => range(8).map(() => random.int(bound));

test("a seed gives the same draws, however it is spelt", () => {
  expect(draws(seededRandom(7))).toEqual(draws(seededRandom(7n)));
  expect(draws(seededRandom(7))).toEqual(draws(seededRandom("7")));
});

test("another seed or path gives other draws", () => {
  const streams = [seededRandom(1), seededRandom(2), seededRandom(1, 1), seededRandom(11)];
  expect(new Set(streams.map((random) => draws(random).join())).size).toBe(4);
});

test("the first draws of neighbouring seeds shuffle evenly", () => {
  const counts = new Map();
  for (const seed of range(6000)) {
    const order = seededRandom(seed, 0).shuffle(["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const seen of counts.values()) expect(Math.abs(seen - 1000)).toBeLessThan(120);
});

test("a bound near 2^32 does not favour small numbers", () => {
  const random = seededRandom(1);
  const low = range(3000).filter(() => random.int(3 * 2 ** 30) < 2 ** 30);
  expect(Math.abs(low.length - 1000)).toBeLessThan(120);
});

test("a shuffle keeps every item and leaves its input alone", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9)), fc.nat(), (items, seed) => {
      const shuffled = seededRandom(seed).shuffle(Object.freeze([...items]));
      expect(shuffled.toSorted((a, b) => a - b)).toEqual(items.toSorted((a, b) => a - b));
    }),
  );
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1])("the bound %d is refused", (bound) => {
  expect(() => seededRandom(1).int(bound)).toThrow("from 1 to 2^32");
});

test("there is nothing to pick from an empty list", () => {
  expect(() => seededRandom(1).pick([])).toThrow("at least one item");
});

test("the system's source does not repeat itself", () => {
  expect(draws(systemRandom)).not.toEqual(draws(systemRandom));
});

// A seeded save draws on after it is resumed. The words are from an sfc32 written apart, in Python.
test("a seed's draws are the same in every release", () => {
  const random = seededRandom(7, 1, "rules");
  expect(range(3).map(() => random.int(2 ** 32))).toEqual([94607004, 3595866924, 3711151660]);
  expect([random.int(1), random.pick(["only"])]).toEqual([0, "only"]);
});
