import { expect, test } from "vitest";
import { dayBefore } from "./dates.js";
import { longestStreak, streakOn } from "./streaks.js";

const attempts = (results) => Object.entries(results).map(([date, result]) => ({ date, result }));

test.each([
  ["2028-03-01", "2028-02-29"],
  ["2027-01-01", "2026-12-31"],
  ["2027-03-29", "2027-03-28"],
])("the day before %s is %s", (date, before) => expect(dayBefore(date)).toBe(before));

test("a streak lasts while today is open, and ends with a loss or a missed day", () => {
  const played = { "2026-12-28": "won", "2026-12-30": "won", "2026-12-31": "scored" };
  const on = (date, more) => streakOn(date, attempts({ ...played, ...more }));
  expect(on("2027-01-01")).toBe(2);
  expect(on("2027-01-01", { "2027-01-01": "playing" })).toBe(2);
  expect(on("2027-01-01", { "2027-01-01": "won" })).toBe(3);
  expect(on("2027-01-01", { "2027-01-01": "gave up" })).toBe(0);
  expect(on("2027-01-02")).toBe(0);
});

test("the longest streak is found in any order of play", () => {
  const played = {
    "2027-01-03": "won",
    "2027-01-01": "won",
    "2027-01-02": "won",
    "2027-01-04": "lost",
    "2027-01-05": "won",
  };
  expect(longestStreak(attempts(played))).toBe(3);
  expect(longestStreak([])).toBe(0);
});
