import { isList, isObject } from "./json.js";

/** Where two JSON values part, with what each has there. */
export interface Difference {
  readonly path: (string | number)[];
  readonly expected: unknown;
  readonly actual: unknown;
}

/** The first expected field that `actual` lacks or has otherwise. Further fields are ignored. */
export function firstDifference(expected: unknown, actual: unknown): Difference | undefined {
  if (expected === actual) return undefined;
  if (isList(expected)) {
    if (!isList(actual) || expected.length !== actual.length) return { path: [], expected, actual };
    for (let index = 0; index < expected.length; index++) {
      const inner = within(index, expected[index], actual[index]);
      if (inner !== undefined) return inner;
    }
    return undefined;
  }
  if (!isObject(expected) || !isObject(actual)) return { path: [], expected, actual };
  for (const key in expected) {
    const inner = within(key, expected[key], actual[key]);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

function within(key: string | number, expected: unknown, actual: unknown): Difference | undefined {
  if (expected === actual || expected === undefined) return undefined;
  const inner = firstDifference(expected, actual);
  inner?.path.unshift(key);
  return inner;
}
