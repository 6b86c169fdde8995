import { expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { Feedback, GameLost, Guess, GuessMade, mastermind } from "../games/mastermind/index.js";
import { given, shouldFailWith, shouldSucceedWith } from "./given.js";

const miss = (outcome) => GuessMade("local", Guess(["Blue"], Feedback(outcome)));
const lastAttempt = given(mastermind, { secret: ["Red"], totalAttempts: 2 }, miss("IN_PROGRESS"));
const lost = lastAttempt.when({ guess: ["Blue"] });
const tooShort = { code: "GuessTooShort", message: "A guess has 1 peg, not 0." };

test("the right events and the right rejection pass", () => {
  shouldSucceedWith(lost, miss("LOST"), GameLost("local"));
  shouldFailWith(lastAttempt.when({ guess: [] }), tooShort);
});

test.each([
  ["another order", () => shouldSucceedWith(lost, GameLost("local"), miss("LOST"))],
  ["an event too few", () => shouldSucceedWith(lost, miss("LOST"))],
  ["a field too few", () => shouldSucceedWith(lost, miss("LOST"), { type: "GameLost" })],
  ["a rejection in place of events", () => shouldSucceedWith(lastAttempt.when({ guess: [] }))],
  ["events in place of a rejection", () => shouldFailWith(lost, tooShort)],
  [
    "another message",
    () => shouldFailWith(lastAttempt.when({ guess: [] }), { ...tooShort, message: "" }),
  ],
])("%s throws", (_, assertion) => {
  expect(assertion).toThrow("Expected values to be strictly deep-equal");
});

test("a move is by the seat to move, unless another is named, and its chance has a seed", () => {
  const second = given(dice, {}, { pips: 3 });
  expect(second.state.totals).toEqual([3, 0]);
  expect(second.when("roll", { seat: 0 }).error.code).toBe("NotYourTurn");
  expect(
    new Set([1, 2, 3, 4, 5].map((seed) => second.when("roll", { seed }).value[0].pips)).size,
  ).toBeGreaterThan(1);
});
