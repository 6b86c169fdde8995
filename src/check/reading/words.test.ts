import { expect, test } from "vitest";
import * as z from "zod";
import { openGame } from "../../../test/support/small-games.js";
import { readSpec } from "../dialogue/spec.js";

test("spelling.first renumbers a move that is a number, and leaves one that is a word", async () => {
  const game = openGame({
    move: z.union([z.literal("pass"), z.int()]),
    seats: () => 1,
    start: () => ({ turns: 0 }),
    step: ({ turns }) => ({ turns: turns + 1 }),
    status: ({ turns }) => (turns < 3 ? { toMove: [0] } : { outcomes: ["won"] }),
    // The lowest number is not among the first moves.
    moves: ({ turns }) => (turns === 0 ? ["pass", 2] : ["pass", 1, 2]),
  });
  const text = "move: { Go: '{move}' }\nspelling: { first: 0 }\nwon: Won";
  const { referee } = (await readSpec(game, [{ name: "file", text }])).value;
  expect(["pass", 1, 2].map((move) => referee.ofMove(move, {}).move)).toEqual(["pass", "0", "1"]);
});
