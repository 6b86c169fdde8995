import { expect, test } from "vitest";
import { fingerprint, readableJson } from "./json.js";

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

test("readable JSON breaks only what is too wide, and reads back as it was", () => {
  const value = { row: [1, 2, 3, 4, 5, 6, 7, 8], none: {}, pairs: [{ a: "{  }" }, { b: [] }] };
  expect(readableJson(value, 20).split("\n")).toEqual([
    "{",
    '  "row": [1, 2, 3, 4, 5, 6, 7, 8],',
    '  "none": {},',
    '  "pairs": [',
    '    { "a": "{  }" },',
    '    { "b": [] }',
    "  ]",
    "}",
  ]);
  expect(JSON.parse(readableJson(value))).toEqual(value);
});
