import { expect, test } from "vitest";
import { groupsOff } from "./rule-groups.js";

const groups = [{ name: "a" }, { name: "b" }, { name: "extra", optional: true }];

test.each([
  [{}, ["extra"]],
  [{ with: ["extra"] }, []],
  [{ with: ["all"] }, []],
  [{ without: ["a"] }, ["a", "extra"]],
  [{ without: ["all"] }, ["a", "b", "extra"]],
  [{ with: ["all"], without: ["b"] }, ["b"]],
  [{ with: ["extra"], without: ["all"] }, ["a", "b"]],
])("the choice %j switches off %j", (choice, off) => {
  expect(groupsOff({ groups }, choice).map(({ name }) => name)).toEqual(off);
});

test.each([
  [{ groups }, { without: ["c"] }, 'no group of rules "c" to switch. There are a, b and extra.'],
  [{}, { with: ["c"] }, "There are none."],
  [{ groups }, { with: ["a", "b"], without: ["b"] }, 'The rules "b" cannot be both in and out.'],
])("a choice that cannot be followed is refused with the reason: %#", (trials, choice, reason) => {
  expect(() => groupsOff(trials, choice)).toThrow(reason);
});
