import { expect, test } from "vitest";
import { commentOn, gradeOf, tallyOf } from "./grades.js";

const best = { isBest: true, exact: true };
const mistake = { isBest: false, exact: true };
const unjudged = { isBest: false, exact: true, best: 1, unjudged: true };

test.each([
  [best, "best", "It is so."],
  [mistake, "mistake", "It is so."],
  [{ isBest: false, exact: false, best: 0 }, "mistake", "It is so. This is an estimate."],
  [{ isBest: false, exact: false }, "unjudged", "It is so."],
  [unjudged, "unjudged", "It is so."],
])("%j has the grade %s", (move, grade, sentence) => {
  expect([gradeOf(move), commentOn({ ...move, comment: "is so" })]).toEqual([grade, sentence]);
});

test.each([
  [[best, mistake], "As good as the best: 1 of your 2 moves."],
  [[best, unjudged], "As good as the best: 1 of your 1 judged move (2 in all)."],
  [[unjudged], "None of your moves was judged."],
  [
    [{ ...mistake, undone: true }, best],
    "As good as the best: 1 of your 1 move. Not counted: 1 move taken back.",
  ],
])("a tally counts the judged moves that stand: %#", (moves, tally) => {
  expect(tallyOf(moves, "your ")).toBe(tally);
});
