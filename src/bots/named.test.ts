import { expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { jugs } from "../games/jugs/game.js";
import { withCapabilities } from "../index.js";
import { botNamed, botsFor } from "./named.js";

const mine = { choose: () => "roll" };

test("a game's own bots need no strategies, and may load asynchronously", async () => {
  const game = withCapabilities(dice, { bots: { now: () => mine, later: async () => mine } });
  expect(await botsFor(game, 2)).toEqual(["now", "later", "random"]);
  expect(await botNamed(game, "now")).toBe(mine);
  expect(await botNamed(game, "later")).toBe(mine);
  await expect(botNamed(game, "never")).rejects.toThrow("are random, now and later.");
});

test("they come before those of its strategies", async () => {
  const game = withCapabilities(jugs, { bots: { mine: () => mine } });
  expect(await botsFor(game, 1)).toEqual(["mine", "shortest", "mcts", "bfs", "random"]);
});

test("they take the place of a strategy's bot of the same name", async () => {
  const game = withCapabilities(jugs, { bots: { shortest: () => mine } });
  expect(await botsFor(game, 1)).toEqual(["shortest", "mcts", "bfs", "random"]);
  expect(await botNamed(game, "shortest")).toBe(mine);
});
