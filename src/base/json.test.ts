import { expect, test } from "vitest";
import { fingerprint } from "./json.js";

test("a fingerprint tells apart states that differ only in a Map, a Set or a bigint", () => {
  const states = () => [
    {},
    1,
    1n,
    2n,
    new Set([1]),
    new Set([2]),
    new Map([[1, 1]]),
    new Map([[1, 2]]),
  ];
  const prints = () => states().map((part) => fingerprint({ deep: [part] }));
  expect(new Set(prints()).size).toBe(states().length);
  expect(prints()).toEqual(prints());
});
