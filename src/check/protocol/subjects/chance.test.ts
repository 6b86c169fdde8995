import { expect, test } from "vitest";
import { seededRandom } from "../../../base/random.js";
import { eachWay, misfit, suppliedChance } from "./chance.js";

const CARDS = [
  { rank: 1, suit: "c" },
  { rank: 2, suit: "d" },
  { rank: 1, suit: "c" },
];
const draws = (random) => [random.int(6), random.pick(CARDS), random.shuffle(CARDS)];

test("what is noted is each draw's result, and gives the same draws again", () => {
  const first = suppliedChance(seededRandom(1));
  const results = draws(first.random);
  expect(first.drawn).toEqual(results);
  expect(draws(suppliedChance(seededRandom(2), first.drawn).random)).toEqual(results);
});

test("an item is known whatever the order of its fields", () => {
  const { random } = suppliedChance(seededRandom(0), [{ suit: "d", rank: 2 }]);
  expect(random.pick(CARDS)).toBe(CARDS[1]);
});

test("an item that has no JSON goes by its place", () => {
  const { random, drawn } = suppliedChance(seededRandom(0), [1]);
  expect([random.pick([Math.min, Math.max]), drawn]).toEqual([Math.max, [1]]);
});

test.each([
  [[6], "[0] is not possible"],
  [[0.5], "[0] is not possible"],
  [[0], "[1] is missing"],
  [[0, { rank: 3 }], "[1] is not possible"],
  [[0, CARDS[0], [CARDS[0], CARDS[1], CARDS[1]]], "[2] is not possible"],
])("the chance %j is drawn afresh where it does not fit", (given, fault) => {
  const { random, drawn } = suppliedChance(seededRandom(0), given);
  draws(random);
  expect(misfit(given, drawn)).toContain(fault);
});

test("every way of a few draws is tried, also where one depends on another", () => {
  const run = (random) => (random.int(2) === 0 ? "heads" : random.pick(["a", "b", "c"]));
  expect(eachWay(run, seededRandom(0))).toEqual({ results: ["heads", "a", "b", "c"], isAll: true });
});

test("rules that draw until they like the result are sampled", () => {
  const run = (random) => (random.int(2) === 0 ? run(random) : "at last");
  expect(eachWay(run, seededRandom(0))).toMatchObject({ isAll: false, results: { 0: "at last" } });
});
