import { expect, test } from "vitest";
import { loneScore, ranked } from "./scores.js";

test.each([
  [[3, 7], "lost won"],
  [[-1, -5, -1], "won lost won"],
  [[4, 4, 4], "draw draw draw"],
  [[12], "draw"],
])("the scores %j are ranked as %s", (scores, outcomes) => {
  expect(ranked(scores)).toEqual({ outcomes: outcomes.split(" "), scores });
});

test("only a game for one that is neither won nor lost has a lone score, which may be 0", () => {
  expect(loneScore(ranked([0]))).toBe(0);
  const others = [ranked([4, 4]), { outcomes: ["won"], scores: [4] }, { outcomes: ["draw"] }, {}];
  expect(others.map(loneScore)).toEqual(others.map(() => undefined));
});
