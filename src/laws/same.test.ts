import { expect, test } from "vitest";
import { requireJson, requireSame } from "./same.js";

const shared = { a: 1 };
const cycle = { parts: [] };
cycle.parts.push(cycle);

test.each([
  [[null, true, "", -1.5]],
  [{ absent: undefined }],
  [Object.create(null)],
  [[shared, shared]],
])("%j survives JSON", (value) => {
  expect(() => requireJson("view", value)).not.toThrow();
});

test.each([
  ["view is undefined", undefined],
  ["view[1] is undefined", [0, undefined]],
  ["view.a.b is -Infinity", { a: { b: -Infinity } }],
  ["view.a is a bigint", { a: 1n }],
  ["view[0] is a function", [() => 0]],
  ["view is a Date", new Date(0)],
  ["view.parts[0] is a part of itself", cycle],
])("%s, which does not survive JSON", (words, value) => {
  expect(() => requireJson("view", value)).toThrow(`${words}, which does not survive JSON.`);
});

test("values are the same whatever the order of their fields", () => {
  expect(() => requireSame("replay", "state", { a: 1, b: 2 }, { b: 2, a: 1 }, "")).not.toThrow();
});

test.each([
  [{ a: [1, 2] }, { a: [1, 3] }, "state.a[1] is 2, and then 3."],
  [{ a: 1 }, {}, "state.a is 1, and then nothing."],
  [{}, { a: 1 }, "state.a is nothing, and then 1."],
])("%j and %j are told apart, in that order", (first, second, words) => {
  expect(() => requireSame("replay", "state", first, second, "Oh")).toThrow(`Oh: ${words}`);
});
