import { expect, test } from "vitest";
import { attemptTrials } from "./attempts.js";

const { group, facts } = attemptTrials((state) => state);
const countsAt = (state, status) => Object.values(facts).map((fact) => fact.of({ state, status }));

test("the attempts left, those used and the one asked for add up", () => {
  expect(Object.keys(facts)).toEqual(["left", "used", "attempt"]);
  expect(countsAt({ used: 2, most: 6 }, { toMove: [0] })).toEqual([4, 2, 2]);
  expect(countsAt({ used: 6, most: 6 }, { outcomes: ["lost"] })).toEqual([0, 6, undefined]);
  expect(countsAt({ used: 2, most: "unlimited" }, { toMove: [0] })).toEqual([undefined, 2, 2]);
});

test("only the last attempt is in the group, or the 16th where there is no limit", () => {
  const used = [4, 5, 6, 15, 16];
  expect(used.filter((each) => group.inMove({ used: each, most: 6 }))).toEqual([5]);
  expect(used.filter((each) => group.inMove({ used: each, most: "unlimited" }))).toEqual([15]);
});
