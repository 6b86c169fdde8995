import { expect, test } from "vitest";
import { range } from "../../base/sequences.js";
import { hangmanWith } from "../../games/hangman/game.js";
import { dealsFor } from "./deals.js";

const WORDS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const game = hangmanWith(WORDS);
const withSecrets = (count) => ({
  secrets: () => ({ count, all: () => WORDS.map((word) => ({ word })) }),
});

function dealt(strategies, games, seed = 0) {
  const deals = dealsFor(game, strategies, {}, games, seed);
  return {
    isAll: deals.isAll,
    words: range(deals.count).map((index) => deals.at(index).header.setup.word),
  };
}

test.each([undefined, 8, 200_000])(
  "with %s games asked for, every secret is dealt once",
  (games) => {
    const { isAll, words } = dealt(withSecrets(8), games);
    expect([isAll, words.toSorted()]).toEqual([true, WORDS]);
  },
);

test("all the secrets come in an order that only the seed gives", () => {
  const orders = [0, 0, 1].map((seed) => dealt(withSecrets(8), undefined, seed).words);
  expect(orders[0]).toEqual(orders[1]);
  expect(new Set([WORDS, ...orders].map(String)).size).toBe(3);
});

test("fewer games are a seeded sample without repeats", () => {
  const { isAll, words } = dealt(withSecrets(8), 7);
  expect([isAll, words.length, new Set(words).size]).toEqual([false, 7, 7]);
  expect(dealt(withSecrets(8), 7).words).toEqual(words);
  expect(dealt(withSecrets(8), 7, 1).words).not.toEqual(words);
});

test.each([
  ["too many to list", withSecrets(100_001), 1000],
  ["not known", undefined, 100],
])("secrets that are %s are dealt by chance", (_, strategies, games) => {
  const { isAll, words } = dealt(strategies);
  expect([isAll, words.length, new Set(words).size]).toEqual([false, games, 8]);
  expect(dealt(strategies).words).toEqual(words);
});
