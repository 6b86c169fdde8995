import { expect, test } from "vitest";
import { describeOthers, describeScores } from "./standing.js";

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
