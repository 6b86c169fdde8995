// Run with: turnwise test game.test.ts
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatReport, given, shouldFailWith, shouldSucceedWith, testGame } from "turnwise/check";
import game from "./game.js";

await test("it obeys the laws of a game", async () => {
  const result = await testGame(game);
  assert.equal(result.verdict, "pass", formatReport(result));
});

await test("a move takes sticks, and passes the turn", () => {
  shouldSucceedWith(given(game, { sticks: 5 }).when({ take: 2 }), { sticks: 3, turn: 1 });
});

await test("nobody takes more than there are", () => {
  shouldFailWith(given(game, { sticks: 2 }).when({ take: 3 }), {
    code: "BadCount",
    message: "Take from 1 to 2.",
  });
});
