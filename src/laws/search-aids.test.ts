import { expect, test } from "vitest";
import { nim, pigTo } from "../../test/support/small-games.js";
import { withCapabilities } from "../index.js";
import { testGame } from "./test-game.js";

const tested = (game, aids) => testGame(withCapabilities(game, aids), { matches: 20 });

test.each([
  [nim, { key: ({ piles, turn }) => `${piles.toSorted()} ${turn}` }],
  [nim, { order: (moves) => moves.toReversed(), estimate: () => [0.5, 0.5] }],
  [pigTo(10), { key: (state) => JSON.stringify(state) }],
])("sound aids pass: %#", async (game, aids) => {
  expect((await tested(game, aids)).verdict).toBe("pass");
});

test.each([
  ["do not play alike", { key: ({ piles }) => String(piles) }],
  ["do not play alike", { key: ({ piles: [a, b, c], turn }) => 2 * (a + b + c) + turn }],
  ["key must give text or a number", { key: (state) => state }],
  ["order must give the moves", { order: (moves) => moves.slice(1) }],
  ["estimate must give 2 numbers", { estimate: () => [1] }],
  ["estimate must give 2 numbers", { estimate: () => 0.5 }],
  ["chances from 0 to 1", { estimate: () => [60, 40] }],
])("a slip is found: %s", async (words, aids) => {
  expect((await tested(nim, aids)).failure).toMatchObject({
    law: "search-aids",
    message: expect.stringContaining(words),
  });
});
