import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { jugs } from "./game.js";
import { flow, jugsOf } from "./puzzle.js";
import { strategies } from "./strategies.js";

const puzzleOf = (capacities, amounts, amount) => ({
  jugs: jugsOf(capacities, amounts),
  goal: { jug: 0, amount },
});
const classic = puzzleOf([8, 5, 3], [8, 0, 0], 4);
const solved = puzzleOf([8, 5, 3], [8, 0, 0], 8);
const hopeless = puzzleOf([5, 3], [5, 0], 4);
const huge = puzzleOf([1e9, 5e8 + 1, 5e8 - 1], [1e9, 0, 0], 5e8);

/** How many pours a player makes until it wins, or has made `most`. */
function poursBy(player, puzzle, most = 50) {
  const random = seededRandom(1);
  let match = startMatch(jugs, puzzle).value;
  while (jugs.status(match.state).toMove && match.version < most) {
    match = applyMove(jugs, match, 0, player.choose(match.state, 0, random)).value;
  }
  return match.version;
}

test("hints lead to the goal by a shortest way, and say how long it is", () => {
  expect(strategies.hint(classic, 0).value).toEqual({
    move: { from: 0, to: 1 },
    reason: "reaches the goal in 7 pours",
    exact: true,
  });
  expect(poursBy({ choose: (view) => strategies.hint(view, 0).value.move }, classic)).toBe(7);
});

test("there is no hint where the goal is out of reach, or reached", () => {
  expect(strategies.hint(hopeless, 0).error).toContain("The goal is out of reach");
  expect(strategies.hint(solved, 0).error).toBe("The goal is reached already.");
});

test("a puzzle too large to solve gets a pour towards the goal, marked as inexact", () => {
  const { move, reason, exact } = strategies.hint(huge, 0).value;
  expect(flow(huge, move).value).toBeGreaterThan(0);
  expect([reason, exact]).toEqual(["comes within 1 litre of the goal in 1 pour", false]);
  expect(strategies.appraise(huge, 0, move)).toMatchObject({
    best: move,
    isBest: false,
    unjudged: true,
  });
});

test("inexact hints end where no pours come nearer, and do not go round in circles", () => {
  const nearest = puzzleOf([1e9, 5e8 + 1, 5e8 - 1], [5e8 - 1, 5e8 + 1, 0], 5e8);
  expect(strategies.hint(nearest, 0).error).toContain("no pours that come any nearer");
  expect(strategies.appraise(nearest, 0, { from: 1, to: 0 })).toMatchObject({
    best: undefined,
    exact: false,
  });
});

test.each([
  [classic, 0, 1, true, "reaches the goal in 7 pours"],
  [classic, 0, 2, true, "reaches the goal in 7 pours"],
  [classic, 1, 2, false, "reaches the goal in 8 pours, where the best takes 7 pours"],
  [classic, 1, 1, false, "is not allowed"],
  [puzzleOf([5, 3, 3], [5, 0, 0], 2), 0, 2, true, "reaches the goal in 1 pour"],
  [puzzleOf([9, 9, 9], [1, 2, 4], 3), 2, 0, false, "puts the goal out of reach"],
])("a pour is set beside the best: %#", (puzzle, from, to, isBest, comment) => {
  const appraisal = strategies.appraise(puzzle, 0, { from, to });
  expect(appraisal).toMatchObject({ isBest, exact: true });
  expect(appraisal.comment).toContain(comment);
});

test("a pour in a dead end is neither praised nor blamed", () => {
  expect(strategies.appraise(hopeless, 0, { from: 0, to: 1 })).toEqual({
    isBest: false,
    unjudged: true,
    comment: "is not judged, as the goal was already out of reach",
    exact: true,
  });
});

test("what remains is the length of a shortest solution", () => {
  expect(strategies.remaining(classic, 0)).toEqual({ amount: 7, unit: "pours", exact: true });
  expect(strategies.remaining(solved, 0).amount).toBe(0);
  expect(strategies.remaining(hopeless, 0)).toBeUndefined();
});

test("one bot plays match after match by the shortest way, finished or not", () => {
  const bot = strategies.bots[strategies.yardstick(classic)]();
  expect(poursBy(bot, classic, 3)).toBe(3);
  expect(poursBy(bot, classic)).toBe(7);
  expect(poursBy(bot, hopeless)).toBe(50);
  expect(poursBy(bot, puzzleOf([2000, 1001, 999], [2000, 0, 0], 1000), Infinity)).toBe(1999);
});

test("a puzzle hides nothing, so it is its own only secret", () => {
  const secrets = strategies.secrets(classic);
  expect([secrets.count, [...secrets.all()]]).toEqual([1, [classic]]);
});
