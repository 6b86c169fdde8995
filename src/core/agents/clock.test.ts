import { expect, test } from "vitest";
import { seatClock } from "./clock.js";

test("a bank is spent by each answer, and grows only with a move", () => {
  const clock = seatClock({ seconds: 10, increment: 1 });
  expect([clock.spend(3), clock.spend(2), clock.left()]).toEqual([true, true, 5]);
  clock.credit();
  expect([clock.left(), clock.spend(6.5), clock.left()]).toEqual([6, false, 0]);
  clock.reset();
  expect(clock.left()).toBe(10);
});

test("a move's time covers all its tries, and is not saved up", () => {
  const clock = seatClock({ perMove: 2 });
  clock.spend(0.5);
  clock.credit();
  expect([clock.left(), clock.spend(1.5), clock.spend(1.5)]).toEqual([2, true, false]);
});

test("an answer may be late by the time that a pipe takes", () => {
  expect([1.01, 1.03].map((taken) => seatClock({ perMove: 1 }).spend(taken))).toEqual([
    true,
    false,
  ]);
});
