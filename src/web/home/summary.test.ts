import { expect, test } from "vitest";
import { describeLength, describeOthers, describeScores } from "./summary.js";

const here = (name) => ({ joined: true, name });
const away = (name) => ({ joined: false, name });
const bot = (kind) => ({ joined: true, bot: kind });

test.each([
  [[here(), bot("mcts")], "Against the mcts bot"],
  [[here(), bot("mcts"), bot("mcts")], "Against Bot 1 (mcts) and Bot 2 (mcts)"],
  [[here(), here("The Don")], "Against The Don"],
  [[away(), here("Ada"), away("Bob")], "Against Ada and Bob"],
  [[here(), away(), away("Bob")], "Waiting for 2 players"],
  [[here()], undefined],
])("the others in %j are %j", (seats, words) => {
  expect(describeOthers({ seat: 0, seats, outcome: "playing" })).toBe(words);
});

test("the score of somebody who left says so", () => {
  const seats = [here(), here(), { ...here(), left: "resignation" }];
  const saved = { seat: 1, seats, outcome: "won", scores: [0, 1, 3] };
  expect(describeScores(saved)).toBe("Scored 1 to 0 and 3 (left)");
});

test.each([
  [{ seats: [here()], version: 5, moveCount: 3 }, "3 moves"],
  [{ seats: [here()], version: 2, moveCount: 0 }, undefined],
  [{ seats: [here()], version: 5 }, undefined],
  [{ seats: [here(), here()], version: 5, moveCount: 5 }, undefined],
])("the length of %j is %j", (saved, words) => {
  expect(describeLength(saved)).toBe(words);
});
