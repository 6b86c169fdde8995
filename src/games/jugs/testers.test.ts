import { expect, test } from "vitest";
import { masterWith, WRONG_MASTERS } from "../../../test/support/jug-masters.js";
import { jugGame } from "./master.js";
import { jugsOf } from "./puzzle.js";
import { testOneStep, testUntilDone } from "./testers.js";

test.each([
  ["jugGame", jugGame],
  ["another correct master", masterWith()],
])("both testers pass %s", (_, master) => {
  expect([testOneStep(master), testUntilDone(master)]).toEqual([{ ok: true }, { ok: true }]);
});

test.each([
  [
    "ends early",
    'After 0→1, type should be "Step", but is "Pure".',
    'After 2→1, type should be "Step", but is "Pure".',
  ],
  // No single pour reaches the goal, so the first tester cannot see this one.
  ["never ends", undefined, 'After 2→1, 2→0, type should be "Pure", but is "Step".'],
  [
    "wrong goal",
    "At the start, prompt.goal.amount should be 1, but is 2.",
    "At the start, prompt.goal.amount should be 1, but is 2.",
  ],
  [
    "wrong capacity",
    "After 0→1, prompt.jugs[0].capacity should be 7, but is 8.",
    "After 2→1, prompt.jugs[0].capacity should be 2, but is 3.",
  ],
  [
    "overfills",
    "After 0→1, prompt.jugs[0].amount should be 3, but is 0.",
    "After 2→1, prompt.jugs[1].amount should be 3, but is 4.",
  ],
  [
    "changes the untouched jug",
    "After 0→1, prompt.jugs[2].amount should be 2, but is 3.",
    'After 2→1, type should be "Step", but is "Pure".',
  ],
])("a master that %s", (name, oneStep, untilDone) => {
  expect(testOneStep(WRONG_MASTERS[name]).error?.message).toBe(oneStep);
  expect(testUntilDone(WRONG_MASTERS[name]).error?.message).toBe(untilDone);
});

test("a failure holds the moves, what was expected and what was seen", () => {
  const step = (amounts) => ({
    type: "Step",
    prompt: { jugs: jugsOf([7, 4, 5], amounts), goal: { jug: 2, amount: 1 } },
  });
  expect(testOneStep(WRONG_MASTERS.overfills).error).toMatchObject({
    moves: [{ from: 0, to: 1 }],
    expected: step([3, 4, 2]),
    actual: step([0, 7, 2]),
  });
});

test("a master that throws, or returns no trace, is a failure and not an exception", () => {
  const throwing = masterWith({ move: () => JSON.parse("{") });
  expect(testOneStep(throwing).error.actual.type).toBe("Threw");
  expect(testUntilDone(() => undefined).ok).toBe(false);
});

test("a master that pours in place fails on its second branch, and spoils nothing", () => {
  const inPlace = masterWith({
    move(jugs, { from, to }) {
      const litres = Math.min(jugs[from].amount, jugs[to].capacity - jugs[to].amount);
      jugs[from].amount -= litres;
      jugs[to].amount += litres;
      return jugs;
    },
  });
  expect(testOneStep(inPlace).error.moves).toEqual([{ from: 0, to: 2 }]);
  expect([testUntilDone(inPlace).ok, testUntilDone(jugGame).ok]).toEqual([true, true]);
});
