import { expect, test } from "vitest";
import { jugs } from "../games/jugs/game.js";
import { protocolGame } from "./protocol-game.js";

test("seats are counted from the options that were given", () => {
  const game = { ...jugs, seats: ({ goal }) => (goal?.amount === 2 ? 1 : 2) };
  expect(() => protocolGame(game)).toThrow("it has 2 seats with these options");
  expect(protocolGame(game, { goal: { jug: 0, amount: 2 } }).name).toBe("jugs");
});
